#include "deck/rule_tokens.h"

#include "base/unicode.h"
#include "base/words.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { MOST_NUMBER_IN_A_RULE = 999999 };

/* clang-format off */
/* The numbers come first, each at its own place. */
static const char *const VOCABULARY[] = {
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
    "twenty",
    "even", "odd", "primes", "prime", "squares", "square", "single", "digit", "multiples", "multiple", "of",
    "divisible", "by", "ending", "in", "containing", "a", "an", "above", "over", "greater", "higher", "below",
    "under", "less", "lower", "than", "this", "more", "at", "least", "most", "between", "to", "highest",
    "lowest", "and", "or", "except", "nothing", "the", "numbers", "number", "cards", "card", "can't", "cannot",
    "win", NULL,
};
/* clang-format on */
enum { LARGEST_NAMED_NUMBER = 20 };

static const char *const OPTIONAL_WORDS[] = {"the", "number", "numbers", "card", "cards", NULL};
static const char *const WAYS_TO_SAY_CANNOT[] = {"can't", "cannot", "cant", NULL};
/* Not in the language, and by their letters nearer to "one" or "to". */
static const char *const WAYS_TO_SAY_NOTHING[] = {"no", "none", "nobody", NULL};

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
    default: break;
    }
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
    if (strchr(" -,.", first.plain)) {
        token.word[0] = first.plain == ' ' ? '\0' : first.plain;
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
    int place = word_index(token->word, VOCABULARY);
    if (place >= 0 && place <= LARGEST_NAMED_NUMBER)
        token->number = place;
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

static bool is_known(const Token *token)
{
    return token->number != NOT_A_NUMBER || strchr("-,.", token->word[0]) ||
           word_index(token->word, VOCABULARY) >= 0 || word_index(token->word, WAYS_TO_SAY_CANNOT) >= 0;
}

static bool refuse_word(const Token *token, Error *error)
{
    bool means_nothing = word_index(token->word, WAYS_TO_SAY_NOTHING) >= 0;
    const char *nearest = means_nothing ? "nothing" : word_nearest(token->word, VOCABULARY);
    int length = token->spelling_length < 60 ? token->spelling_length : 60;
    if (nearest)
        return fail(error, "bad_rule", "unknown word \"%.*s\"; did you mean \"%s\"?", length, token->spelling,
                    nearest);
    return fail(error, "bad_rule",
                "unknown word \"%.*s\"; a rule reads like \"7 and 14\", \"8-11\" or \"odd numbers above 10\"",
                length, token->spelling);
}

/* In "higher than this one", "one" is no number. */
static bool is_optional(const Token *token, const Token *before)
{
    return !token->word[0] || word_index(token->word, OPTIONAL_WORDS) >= 0 ||
           (before && strcmp(before->word, "this") == 0 && strcmp(token->word, "one") == 0);
}

/* How many tokens stand before a closing "can't win" and full stop. */
static int without_closing(const Token *tokens, int count)
{
    if (count >= 1 && tokens[count - 1].word[0] == '.')
        count--;
    if (count >= 2 && strcmp(tokens[count - 1].word, "win") == 0 &&
        word_index(tokens[count - 2].word, WAYS_TO_SAY_CANNOT) >= 0)
        count -= 2;
    return count;
}

bool rule_tokenize(const char *text, Token tokens[RULE_MOST_TOKENS + 1], Error *error)
{
    int count = 0;
    bool blank = true;
    while (*text) {
        Token token = read_token(text);
        text += token.spelling_length;
        blank = blank && !token.word[0];
        if (is_optional(&token, count ? &tokens[count - 1] : NULL))
            continue;
        if (!read_number(&token, error))
            return false;
        if (!is_known(&token))
            return refuse_word(&token, error);
        if (count == RULE_MOST_TOKENS)
            return fail(error, "bad_rule", "a rule can have at most %d words", RULE_MOST_TOKENS);
        tokens[count++] = token;
    }
    count = without_closing(tokens, count);
    tokens[count] = (Token){.number = NOT_A_NUMBER, .spelling = text};
    return count > 0 || blank ||
           fail(error, "bad_rule", "the rule doesn't say which cards can't win; for none, write \"nothing\"");
}
