#include "base/memory.h"
#include "base/words.h"
#include "deck/language/synonyms.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    Token tokens[RULE_MOST_TOKENS + 1];
    int count;
    unsigned lead; /* for the next token */
} Output;

static void put(Output *out, Token token)
{
    token.lead |= out->lead;
    out->lead = 0;
    if (out->count < RULE_MOST_TOKENS || !token.word[0])
        out->tokens[out->count++] = token;
}

static void put_synonym(Output *out, const Synonym *synonym, const Token *first, int length)
{
    const Token *last = first + length - 1, *number = first;
    out->lead |= first->lead | synonym->lead;
    for (const char *word = synonym->becomes; *word; word += strspn(word, " ")) {
        int size = (int)strcspn(word, " ");
        Token token = *first;
        if (*word == '#') {
            while (number->number == NOT_A_NUMBER)
                number++;
            token = *number++;
        } else if (*word != '=') {
            snprintf(token.word, sizeof token.word, "%.*s", size, word);
            token.number = *word >= '0' && *word <= '9' ? *word - '0' : NOT_A_NUMBER;
            token.spelling_length = (int)(last->spelling + last->spelling_length - first->spelling);
        }
        token.lead = 0;
        put(out, token);
        word += size;
    }
}

static void apply(const Synonym *lines, int count, Token *tokens)
{
    Output out;
    out.count = 0;
    out.lead = 0;
    const Token *next = tokens;
    while (next->word[0]) {
        int line = 0, length = NO_MATCH;
        while (line < count && (length = tokens_match(next, lines[line].pattern)) <= 0)
            line++;
        if (line < count)
            put_synonym(&out, &lines[line], next, length);
        else
            put(&out, *next);
        next += line < count ? length : 1;
    }
    put(&out, *next);
    memcpy(tokens, out.tokens, (size_t)out.count * sizeof *tokens);
}

/* "7", "7s", "sixes" and "sevens". "Ones" is more often a noun. */
static int number_in(const char *word)
{
    char stem[sizeof((Token *)0)->word];
    size_t length = strlen(word);
    if (length == 0 || strcmp(word, "ones") == 0)
        return NOT_A_NUMBER;
    int ending = strcmp(word, "sixes") == 0 || strcmp(word, "zeroes") == 0 ? 2 : word[length - 1] == 's';
    snprintf(stem, sizeof stem, "%.*s", (int)length - ending, word);
    uint64_t number = 0;
    return word_to_number(stem, MOST_NUMBER, &number) ? (int)number : word_index(stem, NUMBER_NAMES);
}

static void tidy_word(Token *token, bool touches_last)
{
    static const char *const SYMBOLS[][2] = {{"&", "and"},   {"/", "or"},    {">", "above"}, {"<", "below"},
                                             {"=", "equal"}, {"≥", "LEAST"}, {"≤", "MOST"},  {"#", "number"},
                                             {"!", "."},     {"…", "."}};
    char *end = token->word;
    for (const char *letter = token->word; *letter; letter++)
        if (*letter != '\'')
            *end++ = *letter;
    *end = '\0';
    for (int i = 0; i < COUNT_OF(SYMBOLS); i++)
        if (strcmp(token->word, SYMBOLS[i][0]) == 0)
            snprintf(token->word, sizeof token->word, "%s", SYMBOLS[i][1]);
    if (strcmp(token->word, "+") == 0 && !touches_last)
        snprintf(token->word, sizeof token->word, "plus");
    if (token->number == NOT_A_NUMBER)
        token->number = number_in(token->word);
    memcpy(token->typed, token->word, sizeof token->typed);
}

static bool touches_next(const Token *token)
{
    return token[1].word[0] && token->spelling + token->spelling_length == token[1].spelling;
}

void synonyms_tidy(Token tokens[RULE_MOST_TOKENS + 1])
{
    int count = 0;
    bool touches_last = false;
    const Token *next = tokens;
    for (; next->word[0]; next++) {
        Token token = *next;
        bool is_hyphen = touches_last && touches_next(next) && tokens_fit(next, "- !#");
        tidy_word(&token, touches_last);
        touches_last = touches_next(next);
        if (token.word[0] && !is_hyphen)
            tokens[count++] = token;
    }
    while (count > 0 && strchr(".,;:?", tokens[count - 1].word[0]))
        count--;
    tokens[count] = *next;
}

void synonyms_replace(Token tokens[RULE_MOST_TOKENS + 1])
{
    synonyms_tidy(tokens);
    for (int i = 0; i < SYNONYM_TABLE_COUNT; i++) {
        apply(SYNONYM_TABLES[i].lines, SYNONYM_TABLES[i].count, tokens);
        /* An idiom's plain words count as typed. */
        for (Token *token = tokens; i == 0 && token->word[0]; token++)
            memcpy(token->typed, token->word, sizeof token->typed);
    }
}
