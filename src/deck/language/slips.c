/* "Did you mean": only for a slip of the fingers, and only if mending it makes sense of the rule. */
#include "base/words.h"
#include "deck/language/parser.h"
#include "deck/language/synonyms.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_QUOTE = 60, LONG_WORD = 7 };

/* How likely a slip is: the lower, the likelier. */
typedef enum { SLIP_NONE, SLIP_SWAPPED_OR_MISSED, SLIP_EXTRA_OR_WRONG, SLIP_TWO, SLIP_UNLIKELY } Slip;

typedef struct {
    int pattern, number;
    const char *rest;
    char word[sizeof((Token *)0)->word];
} Vocabulary;

/* Steps through the language's words. Start with {0}. */
static bool next_word(Vocabulary *words)
{
    static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyz";
    if (NUMBER_NAMES[words->number])
        return snprintf(words->word, sizeof words->word, "%s", NUMBER_NAMES[words->number++]) > 0;
    while (!words->rest || !(words->rest = strpbrk(words->rest, LETTERS)))
        if (!(words->rest = synonyms_pattern(words->pattern++)))
            return false;
    int length = (int)strspn(words->rest, LETTERS);
    snprintf(words->word, sizeof words->word, "%.*s", length, words->rest);
    words->rest += length;
    return true;
}

static bool is_near_key(char a, char b)
{
    static const char KEYS[] = "qwertyuiop  asdfghjkl   zxcvbnm";
    const char *one = strchr(KEYS, a), *other = strchr(KEYS, b);
    if (!a || !b || !one || !other)
        return false;
    long apart = one > other ? one - other : other - one;
    return apart <= 1 || apart == 11 || apart == 12;
}

static Slip slip_between(const char *typed, const char *word, bool allows_two)
{
    size_t at = 0;
    while (typed[at] && typed[at] == word[at])
        at++;
    const char *a = typed + at, *b = word + at;
    if (!*a && !*b)
        return SLIP_NONE;
    bool is_vowel_for_vowel = *a && *b && at > 0 && strchr("aeiou", *a) && strchr("aeiou", *b);
    bool is_stray = *a && ((at > 0 && is_near_key(*a, a[-1])) || is_near_key(*a, a[1]) || strlen(word) >= 5);
    const struct {
        bool applies;
        int typed, meant;
        Slip slip;
    } ways[] = {
        {*a && *b && a[0] == b[1] && a[1] == b[0], 2, 2, SLIP_SWAPPED_OR_MISSED},
        {*b && (at > 0 || strlen(word) >= 5), 0, 1, SLIP_SWAPPED_OR_MISSED},
        {is_stray, 1, 0, SLIP_EXTRA_OR_WRONG},
        {is_vowel_for_vowel || is_near_key(*a, *b), 1, 1, SLIP_EXTRA_OR_WRONG},
    };
    Slip best = SLIP_UNLIKELY;
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        if (!ways[i].applies)
            continue;
        const char *rest = a + ways[i].typed, *meant = b + ways[i].meant;
        Slip slip = strcmp(rest, meant) == 0                                          ? ways[i].slip
                    : allows_two && slip_between(rest, meant, false) != SLIP_UNLIKELY ? SLIP_TWO
                                                                                      : SLIP_UNLIKELY;
        best = slip < best ? slip : best;
    }
    return best;
}

static Slip slip_to(const Token *token, const char *word)
{
    return slip_between(token->typed, word, strlen(token->typed) >= LONG_WORD && token->typed[0] == word[0]);
}

static Slip nearest_slip(const Token *token)
{
    Slip nearest = token->number != NOT_A_NUMBER ||
                           (ispunct((unsigned char)token->typed[0]) && !token->typed[1]) ||
                           token_was(token, "±") || isupper((unsigned char)token->typed[0])
                       ? SLIP_NONE
                       : SLIP_UNLIKELY;
    for (Vocabulary words = {0}; nearest != SLIP_NONE && next_word(&words);) {
        Slip slip = slip_to(token, words.word);
        nearest = slip < nearest ? slip : nearest;
    }
    return nearest;
}

static bool mends_the_rule(const char *text, const Token *token, const char *word)
{
    Text mended = {0};
    Rule rule;
    text_addf(&mended, "%.*s%s%s", (int)(token->spelling - text), text, word,
              token->spelling + token->spelling_length);
    bool mends = parse_sentence(mended.bytes, &rule, &(Error){0});
    text_free(&mended);
    return mends;
}

/* With further slips in the rule, no one word can mend it. */
static bool suggest(const char *text, const Token *token, bool is_only_slip, Vocabulary *found)
{
    for (Slip slip = SLIP_SWAPPED_OR_MISSED; slip < SLIP_UNLIKELY; slip++)
        for (*found = (Vocabulary){0}; next_word(found);)
            if (slip_to(token, found->word) == slip &&
                (!is_only_slip || mends_the_rule(text, token, found->word)))
                return true;
    return false;
}

void explain_unknown_word(const char *text, Error *error)
{
    Token tokens[RULE_MOST_TOKENS + 1];
    if (!tokens_read(text, tokens, &(Error){0}) || strstr(error->message, "above twenty"))
        return;
    synonyms_tidy(tokens);
    const Token *unknown = NULL;
    int slip_count = 0;
    Slip slip = SLIP_NONE;
    for (const Token *token = tokens; token->word[0] && slip != SLIP_UNLIKELY && slip_count < 4; token++) {
        slip = nearest_slip(token);
        slip_count += slip != SLIP_NONE;
        if (slip == SLIP_UNLIKELY || (slip != SLIP_NONE && !unknown))
            unknown = token;
    }
    if (!unknown)
        return;
    int length = unknown->spelling_length < LONGEST_QUOTE ? unknown->spelling_length : LONGEST_QUOTE;
    Vocabulary meant;
    if (slip != SLIP_UNLIKELY && suggest(text, unknown, slip_count == 1, &meant))
        error_set(error, "bad_rule", "unknown word \"%.*s\"; did you mean \"%s\"?", length, unknown->spelling,
                  meant.word);
    else
        error_set(error, "bad_rule", NOT_SUPPORTED ", because of \"%.*s\"; " USE_THE_TEXT_COLUMN, length,
                  unknown->spelling);
}
