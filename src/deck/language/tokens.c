#include "deck/language/tokens.h"

#include "base/unicode.h"
#include "base/words.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { MOST_NUMBER_IN_A_RULE = 999999, SYMBOL = '+' };

const char *const NUMBER_NAMES[] = {
    "zero",    "one",       "two",      "three",    "four",   "five",     "six",      "seven",
    "eight",   "nine",      "ten",      "eleven",   "twelve", "thirteen", "fourteen", "fifteen",
    "sixteen", "seventeen", "eighteen", "nineteen", "twenty", NULL,
};

/* What may follow a whole part of a rule, besides the rule's end. */
static const char ENDINGS[] = ",|;|.|)|and|or|nor|but|plus|except|that|LOSE|WIN";

/* One character, as the ASCII that it stands for, or as a letter. */
typedef struct {
    char plain;
    int length;
} Mark;

static Mark read_mark(const char *text)
{
    utf8proc_int32_t point = 0;
    int length = (int)utf8proc_iterate((const utf8proc_uint8_t *)text, (int)strnlen(text, 4), &point);
    if (length <= 0)
        return (Mark){'a', 1};
    switch (point) {
    case '\'':
    case '`':
    case U'´':
    case U'ʼ':
    case U'‘':
    case U'’':
    case U'‛':
    case U'′':
    case U'＇': return (Mark){'\'', length};
    case '"':
    case U'“':
    case U'”':
    case U'„': return (Mark){' ', length};
    case U'−': return (Mark){'-', length};
    case ',':
    case '.': return (Mark){(char)point, length};
    case U'…':
    case U'±':
    case U'≤':
    case U'≥': return (Mark){SYMBOL, length};
    default: break;
    }
    if (point > 0 && point < 128 && strchr("!?;:()+&/<>=#", point))
        return (Mark){SYMBOL, length};
    switch (utf8proc_category(point)) {
    case UTF8PROC_CATEGORY_ZS:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP:
    case UTF8PROC_CATEGORY_CC: return (Mark){' ', length};
    case UTF8PROC_CATEGORY_PD: return (Mark){'-', length};
    default: return (Mark){'a', length};
    }
}

/* Reads up to the next space or punctuation, or else one mark of those. */
static Token read_token(const char *text)
{
    Token token = {.number = NOT_A_NUMBER, .spelling = text};
    Mark first = read_mark(text);
    if (!strchr("a'", first.plain)) {
        if (first.plain == SYMBOL)
            memcpy(token.word, text, (size_t)first.length);
        else if (first.plain != ' ')
            token.word[0] = first.plain;
        token.spelling_length = first.length;
        return token;
    }
    Text letters = {0};
    for (Mark mark = first; *text && strchr("a'", mark.plain); mark = read_mark(text)) {
        if (mark.plain == '\'')
            text_add_char(&letters, '\'');
        else
            text_add_bytes(&letters, text, (size_t)mark.length);
        text += mark.length;
    }
    char *folded = unicode_fold(text_string(&letters));
    unicode_copy_printable(token.word, sizeof token.word, folded ? folded : "?");
    token.spelling_length = (int)(text - token.spelling);
    free(folded);
    text_free(&letters);
    return token;
}

static bool read_number(Token *token, Error *error)
{
    token->number = word_index(token->word, NUMBER_NAMES);
    if (token->word[strspn(token->word, "0123456789")] != '\0')
        return true;
    /* "1,000" would otherwise be the list of 1 and 0. */
    if (token->word[0] == '0' && token->word[1])
        return fail(error, "bad_rule", "\"%s\" starts with a zero; write numbers plainly, as in 7 or 1000",
                    token->word);
    uint64_t number = 0;
    if (!word_to_number(token->word, MOST_NUMBER_IN_A_RULE, &number))
        return fail(error, "bad_rule", "\"%s\" is too large; cards are numbered from 0 to %d", token->word,
                    MOST_NUMBER);
    token->number = (int)number;
    return true;
}

bool tokens_read(const char *text, Token tokens[RULE_MOST_TOKENS + 1], Error *error)
{
    if (strlen(text) > RULE_MOST_CHARACTERS)
        return fail(error, "bad_rule", "a rule can have at most %d characters", RULE_MOST_CHARACTERS);
    while (*text) {
        *tokens = read_token(text);
        text += tokens->spelling_length;
        if (tokens->word[0] && !read_number(tokens++, error))
            return false;
    }
    *tokens = (Token){.number = NOT_A_NUMBER, .spelling = text};
    return true;
}

static bool is_one_of(const char *word, const Token *token, const char *choices, const char *end)
{
    for (const char *choice = choices; choice < end; choice++) {
        const char *letter = word;
        bool stands_for_it = (*choice == '#' || *choice == '@') && token->number != NOT_A_NUMBER;
        if (stands_for_it || (*choice == '@' && strcmp(word, "this") == 0) ||
            (*choice == '$' && (!*word || is_one_of(word, token, ENDINGS, ENDINGS + sizeof ENDINGS - 1))))
            return true;
        for (; choice < end && *choice == *letter && !strchr("|#@$", *choice); letter++)
            choice++;
        if (!*letter && (choice == end || *choice == '|'))
            return true;
        while (choice < end && *choice != '|')
            choice++;
    }
    return false;
}

bool token_was(const Token *token, const char *choices)
{
    return is_one_of(token->typed, token, choices, choices + strlen(choices));
}

int tokens_match(const Token *tokens, const char *pattern)
{
    if (!*pattern)
        return 0;
    const char *end = pattern + strcspn(pattern, " ");
    const char *rest = end + (*end == ' ');
    if (*pattern == '!' || *pattern == '&')
        return is_one_of(tokens->word, tokens, pattern + 1, end) == (*pattern == '&')
                   ? tokens_match(tokens, rest)
                   : NO_MATCH;
    bool optional = end[-1] == '?';
    if (tokens->word[0] && is_one_of(tokens->word, tokens, pattern, end - optional)) {
        int length = tokens_match(tokens + 1, rest);
        if (length != NO_MATCH)
            return length + 1;
    }
    return optional ? tokens_match(tokens, rest) : NO_MATCH;
}

bool tokens_fit(const Token *tokens, const char *pattern)
{
    return tokens_match(tokens, pattern) != NO_MATCH;
}

bool tokens_spell_a_large_number(const Token *tokens)
{
    return tokens_fit(tokens, "twenty -? one|two|three|four|five|six|seven|eight|nine");
}
