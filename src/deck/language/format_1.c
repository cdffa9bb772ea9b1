/* The language of release 1.0.0, in which records of format 1 were played. It must never change.
 *   rule   = "nothing" | either {"except" either}
 *   either = both {("," | "and" | "or")... both}
 *   both   = term {term}                                                                                   */
#include "base/memory.h"
#include "deck/language/tokens.h"

#include <string.h>

enum { MOST_WORDS = 256 };

/* The first that fits is taken. In "4 or higher than this", "higher" belongs to what follows. */
static const struct {
    const char *pattern;
    TermKind kind;
} PHRASES[] = {
    {"single -? digit", TERM_SINGLE_DIGIT},
    {"two -? digit", TERM_TWO_DIGIT},
    {"# -|to #", TERM_RANGE},
    {"between # and #", TERM_RANGE},
    {"above|over #", TERM_ABOVE},
    {"greater|higher|more than #", TERM_ABOVE},
    {"below|under #", TERM_BELOW},
    {"less|lower than #", TERM_BELOW},
    {"# or more|higher !than", TERM_AT_LEAST},
    {"at least #", TERM_AT_LEAST},
    {"# or less|lower !than", TERM_AT_MOST},
    {"at most #", TERM_AT_MOST},
    {"even", TERM_EVEN},
    {"odd", TERM_ODD},
    {"prime|primes", TERM_PRIME},
    {"square|squares", TERM_SQUARE},
    {"multiple|multiples of #", TERM_MULTIPLE},
    {"divisible by #", TERM_MULTIPLE},
    {"ending in a|an? #", TERM_ENDING},
    {"containing a|an? #", TERM_CONTAINING},
    {"higher than this", TERM_HIGHER},
    {"lower than this", TERM_LOWER},
    {"highest", TERM_HIGHEST},
    {"lowest", TERM_LOWEST},
    {"#", TERM_LIST},
};

/* The length of the term that starts here, and its kind; 0 when none does. */
static int find_term(const Token *tokens, TermKind *kind)
{
    for (int i = 0; i < COUNT_OF(PHRASES); i++) {
        int length = tokens_match(tokens, PHRASES[i].pattern);
        if (length != NO_MATCH) {
            *kind = PHRASES[i].kind;
            return length;
        }
    }
    return 0;
}

static int count_joints(const Token *tokens)
{
    return tokens_match(tokens, ",? and|or?");
}

/* A list takes ", 14 and 17": plain numbers, but not one that begins "8-11" or "15 or more". */
static int with_rest_of_list(const Token *tokens, int length, bool takes_narrowed_number)
{
    for (;;) {
        TermKind kind = TERM_LIST;
        int joints = count_joints(tokens + length);
        const Token *item = tokens + length + joints;
        if (!joints || !find_term(item, &kind) || kind != TERM_LIST ||
            (!takes_narrowed_number && find_term(item + 1, &kind)))
            return length;
        length += joints + 1;
    }
}

/* Returns what follows the term, or NULL. */
static const Token *read_term(const Token *next, Term term, Rule *rule)
{
    int length = find_term(next, &term.kind);
    bool has_values = term.kind != TERM_TWO_DIGIT;
    if (!length || rule->term_count == RULE_MOST_TERMS ||
        (term.narrows && has_values && tokens_fit(next - 1, "# #")))
        return NULL;
    if (term.kind == TERM_MULTIPLE || (term.kind == TERM_LIST && !term.narrows))
        length = with_rest_of_list(next, length, term.kind == TERM_MULTIPLE);
    term.first_value = (uint8_t)rule->value_count;
    for (int i = 0; has_values && i < length; i++) {
        if (next[i].number == NOT_A_NUMBER)
            continue;
        if (tokens_spell_a_large_number(next + i) || rule->value_count == RULE_MOST_VALUES)
            return NULL;
        rule->values[rule->value_count++] = next[i].number;
        term.value_count++;
    }
    rule->terms[rule->term_count++] = term;
    const int *values = rule->values + term.first_value;
    return term.kind == TERM_RANGE && values[0] > values[1] ? NULL : next + length;
}

static bool ranks_stand_alone(const Rule *rule)
{
    const Term *last = &rule->terms[rule->term_count - 1];
    for (const Term *term = rule->terms; term <= last; term++)
        if ((term->kind == TERM_HIGHEST || term->kind == TERM_LOWEST) &&
            (term->narrows || (term < last && term[1].narrows) || last->excepted))
            return false;
    return true;
}

/* Returns how many words are left. */
static int drop_optional_words(Token *tokens, Rule *rule)
{
    int count = 0;
    for (const Token *token = tokens; token->word[0]; token++)
        if (!tokens_fit(token, "the|number|numbers|card|cards") &&
            !(count && strcmp(tokens[count - 1].word, "this") == 0 && strcmp(token->word, "one") == 0))
            tokens[count++] = *token;
    if (count > MOST_WORDS)
        return 0;
    count -= count >= 1 && tokens[count - 1].word[0] == '.';
    rule->is_sentence = count >= 2 && tokens_fit(tokens + count - 2, "cant|can't|cannot win");
    count -= rule->is_sentence ? 2 : 0;
    tokens[count] = (Token){.number = NOT_A_NUMBER};
    return count;
}

bool rule_parse_format_1(const char *text, Rule *rule)
{
    Token tokens[RULE_MOST_TOKENS + 1];
    *rule = (Rule){0};
    if (!tokens_read(text, tokens, &(Error){0}))
        return false;
    if (!tokens[0].word[0])
        return true;
    int count = drop_optional_words(tokens, rule);
    if (count == 0 || tokens_fit(tokens, "nothing"))
        return count == 1;
    Term place = {0};
    for (const Token *next = tokens; (next = read_term(next, place, rule));) {
        if (!next->word[0])
            return ranks_stand_alone(rule);
        int joints = tokens_match(next, ",? and|or? except?");
        place.narrows = joints == 0;
        place.excepted |= joints > 0 && tokens_fit(next + joints - 1, "except");
        next += joints;
    }
    return false;
}
