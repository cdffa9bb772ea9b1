/* rule   = "nothing" | either {"except" either}
 * either = both {("," | "and" | "or")... both}
 * both   = term {term}                                                                                   */
#include "base/memory.h"
#include "deck/rule_tokens.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    const Token *next;
    Rule *rule;
    Error *error;
} Parser;

/* In a phrase, # is a number. The first phrase that fits is taken, so longer ones come first. */
static const struct {
    const char *phrase;
    TermKind kind;
} PHRASES[] = {
    {"single - digit", TERM_SINGLE_DIGIT},
    {"single digit", TERM_SINGLE_DIGIT},
    {"two - digit", TERM_TWO_DIGIT},
    {"two digit", TERM_TWO_DIGIT},
    {"# - #", TERM_RANGE},
    {"# to #", TERM_RANGE},
    {"between # and #", TERM_RANGE},
    {"above #", TERM_ABOVE},
    {"over #", TERM_ABOVE},
    {"greater than #", TERM_ABOVE},
    {"higher than #", TERM_ABOVE},
    {"more than #", TERM_ABOVE},
    {"below #", TERM_BELOW},
    {"under #", TERM_BELOW},
    {"less than #", TERM_BELOW},
    {"lower than #", TERM_BELOW},
    {"# or more", TERM_AT_LEAST},
    {"# or higher", TERM_AT_LEAST},
    {"at least #", TERM_AT_LEAST},
    {"# or less", TERM_AT_MOST},
    {"# or lower", TERM_AT_MOST},
    {"at most #", TERM_AT_MOST},
    {"even", TERM_EVEN},
    {"odd", TERM_ODD},
    {"primes", TERM_PRIME},
    {"prime", TERM_PRIME},
    {"squares", TERM_SQUARE},
    {"square", TERM_SQUARE},
    {"multiples of #", TERM_MULTIPLE},
    {"multiple of #", TERM_MULTIPLE},
    {"divisible by #", TERM_MULTIPLE},
    {"ending in #", TERM_ENDING},
    {"ending in a #", TERM_ENDING},
    {"ending in an #", TERM_ENDING},
    {"containing #", TERM_CONTAINING},
    {"containing a #", TERM_CONTAINING},
    {"containing an #", TERM_CONTAINING},
    {"higher than this", TERM_HIGHER},
    {"lower than this", TERM_LOWER},
    {"highest", TERM_HIGHEST},
    {"lowest", TERM_LOWEST},
    {"#", TERM_LIST},
};

static bool is(const Token *token, const char *word)
{
    return strcmp(token->word, word) == 0;
}

/* How many tokens fit the phrase from its start; `*whole` says whether that is all of it. */
static int fitting_tokens(const Token *tokens, const char *phrase, bool *whole)
{
    int count = 0;
    for (; *phrase; count++) {
        size_t length = strcspn(phrase, " ");
        const char *word = tokens[count].word;
        if (*phrase == '#' ? tokens[count].number == NOT_A_NUMBER
                           : strlen(word) != length || strncmp(word, phrase, length) != 0)
            break;
        phrase += length + (phrase[length] == ' ');
    }
    /* In "4 or higher than this", "higher" belongs to what follows. */
    *whole = !*phrase && !is(&tokens[count], "than");
    return count;
}

/* The length of the term that starts here, and its kind; 0 when none does. */
static int find_term(const Token *tokens, TermKind *kind)
{
    for (int i = 0; i < COUNT_OF(PHRASES); i++) {
        bool whole = false;
        int length = fitting_tokens(tokens, PHRASES[i].phrase, &whole);
        if (whole) {
            *kind = PHRASES[i].kind;
            return length;
        }
    }
    return 0;
}

/* Points at the first word that no phrase can take. */
static bool refuse_here(const Parser *parser)
{
    int longest = 0;
    const char *closest = NULL;
    for (int i = 0; i < COUNT_OF(PHRASES); i++) {
        bool whole = false;
        int length = fitting_tokens(parser->next, PHRASES[i].phrase, &whole);
        if (length > longest) {
            longest = length;
            closest = PHRASES[i].phrase;
        }
    }
    const Token *stray = parser->next + longest;
    Text advice = {0};
    if (closest)
        text_addf(&advice, "; did you mean \"%s\"?", closest);
    for (char *blank = advice.bytes; blank && (blank = strchr(blank, '#'));)
        *blank = 'N';
    if (is(stray, ""))
        error_set(parser->error, "bad_rule", "something is missing after \"%.*s\"%s",
                  stray[-1].spelling_length, stray[-1].spelling, text_string(&advice));
    else
        error_set(parser->error, "bad_rule", "\"%.*s\" is out of place%s", stray->spelling_length,
                  stray->spelling, text_string(&advice));
    text_free(&advice);
    return false;
}

static bool too_long(const Parser *parser)
{
    return fail(parser->error, "bad_rule", "a rule can have at most %d parts and %d numbers", RULE_MOST_TERMS,
                RULE_MOST_VALUES);
}

/* "twenty-one" is no range, and "twenty one" no list. */
static bool spells_a_large_number(const Token *tokens)
{
    if (!is(tokens, "twenty"))
        return false;
    const Token *units = &tokens[1 + is(&tokens[1], "-")];
    return units->number >= 1 && units->number <= 9 && !isdigit((unsigned char)units->word[0]);
}

/* Gives the numbers among the next `length` tokens to the last term. */
static bool take_values(Parser *parser, int length)
{
    Rule *rule = parser->rule;
    for (; length > 0; length--, parser->next++) {
        if (parser->next->number == NOT_A_NUMBER)
            continue;
        if (spells_a_large_number(parser->next))
            return fail(parser->error, "bad_rule", "write a number above twenty in digits, as in 21");
        if (rule->value_count == RULE_MOST_VALUES)
            return too_long(parser);
        rule->values[rule->value_count++] = parser->next->number;
        rule->terms[rule->term_count - 1].value_count++;
    }
    return true;
}

static int count_joints(const Token *tokens)
{
    int count = is(tokens, ",");
    return count + (is(&tokens[count], "and") || is(&tokens[count], "or"));
}

/* Lets the last term take ", 14 and 17": plain numbers, but not one that begins "8-11" or "15 or more". */
static bool take_rest_of_list(Parser *parser, bool takes_narrowed_number)
{
    for (;;) {
        TermKind kind = TERM_LIST;
        int joints = count_joints(parser->next);
        if (!joints || !find_term(parser->next + joints, &kind) || kind != TERM_LIST)
            return true;
        if (!takes_narrowed_number && find_term(parser->next + joints + 1, &kind))
            return true;
        if (!take_values(parser, joints + 1))
            return false;
    }
}

static bool parse_term(Parser *parser, bool narrows, bool excepted)
{
    Rule *rule = parser->rule;
    TermKind kind = TERM_LIST;
    int length = find_term(parser->next, &kind);
    const Token *first = parser->next;
    if (!length)
        return refuse_here(parser);
    if (narrows && first->number != NOT_A_NUMBER && first[-1].number != NOT_A_NUMBER &&
        kind != TERM_TWO_DIGIT)
        return fail(parser->error, "bad_rule", "put a comma between \"%s\" and \"%s\"", first[-1].word,
                    first->word);
    if (rule->term_count == RULE_MOST_TERMS)
        return too_long(parser);
    rule->terms[rule->term_count++] = (Term){kind, narrows, excepted, (uint8_t)rule->value_count, 0};
    if (kind == TERM_TWO_DIGIT) { /* its "two" is no value */
        parser->next += length;
        return true;
    }
    if (!take_values(parser, length))
        return false;
    const int *last = rule->values + rule->value_count;
    if (kind == TERM_RANGE && last[-2] > last[-1])
        return fail(parser->error, "bad_rule", "the range \"%d-%d\" runs backwards; did you mean \"%d-%d\"?",
                    last[-2], last[-1], last[-1], last[-2]);
    bool has_list = kind == TERM_MULTIPLE || (kind == TERM_LIST && !narrows);
    return !has_list || take_rest_of_list(parser, kind == TERM_MULTIPLE);
}

static bool ends_group(const Token *token)
{
    return is(token, "") || is(token, "except") || count_joints(token) > 0;
}

static bool parse_either(Parser *parser, bool excepted)
{
    for (;;) {
        for (bool narrows = false; !narrows || !ends_group(parser->next); narrows = true)
            if (!parse_term(parser, narrows, excepted))
                return false;
        int joints = count_joints(parser->next);
        parser->next += joints;
        if (!joints || is(parser->next, "except"))
            return true;
    }
}

static bool check_ranks(const Rule *rule, Error *error)
{
    for (int i = 0; i < rule->term_count; i++) {
        const Term *term = &rule->terms[i];
        if (term->kind != TERM_HIGHEST && term->kind != TERM_LOWEST)
            continue;
        const char *rank = term->kind == TERM_HIGHEST ? "highest" : "lowest";
        if (term->narrows || (i + 1 < rule->term_count && term[1].narrows))
            return fail(error, "bad_rule", "\"%s\" can't be narrowed; join it to the rest with \"and\"",
                        rank);
        if (rule->terms[rule->term_count - 1].excepted)
            return fail(error, "bad_rule", "\"%s\" can't be used together with \"except\"", rank);
    }
    return true;
}

bool rule_parse(const char *text, Rule *rule, Error *error)
{
    Token tokens[RULE_MOST_TOKENS + 1];
    *rule = (Rule){0};
    if (strlen(text) > RULE_MOST_CHARACTERS)
        return fail(error, "bad_rule", "a rule can have at most %d characters", RULE_MOST_CHARACTERS);
    if (!rule_tokenize(text, tokens, error))
        return false;
    if (is(&tokens[0], "") || (is(&tokens[0], "nothing") && is(&tokens[1], "")))
        return true;
    Parser parser = {tokens, rule, error};
    for (bool excepted = false; parse_either(&parser, excepted); excepted = true) {
        if (is(parser.next, ""))
            return check_ranks(rule, error);
        parser.next++;
    }
    return false;
}
