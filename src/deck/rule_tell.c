/* A rule as it is told to people and to programs. */
#include "base/json_out.h"
#include "deck/language/sets.h"

#include <string.h>

enum { MOST_NUMBERS_IN_A_WARNING = 40, SHORTEST_RUN = 4 };

static const char *const KIND_NAMES[] = {
    [TERM_LIST] = "list",
    [TERM_RANGE] = "range",
    [TERM_ABOVE] = "above",
    [TERM_BELOW] = "below",
    [TERM_AT_LEAST] = "at_least",
    [TERM_AT_MOST] = "at_most",
    [TERM_EVEN] = "even",
    [TERM_ODD] = "odd",
    [TERM_PRIME] = "prime",
    [TERM_SQUARE] = "square",
    [TERM_SINGLE_DIGIT] = "single_digit",
    [TERM_TWO_DIGIT] = "two_digit",
    [TERM_MULTIPLE] = "multiple",
    [TERM_ENDING] = "ending",
    [TERM_CONTAINING] = "containing",
    [TERM_HIGHER] = "higher",
    [TERM_LOWER] = "lower",
    [TERM_HIGHEST] = "highest",
    [TERM_LOWEST] = "lowest",
};

/* The least number of another card that is above `floor`, or -1. */
static int next_number(const RuleContext *context, int floor)
{
    int next = -1;
    for (int i = 0; i < context->count; i++)
        if (context->others[i] > floor && (next < 0 || context->others[i] < next))
            next = context->others[i];
    return next;
}

/* The numbers of the other cards that it names, in order and once each. Returns how many. */
static int find_named(const Rule *rule, const RuleContext *context, int named[DECK_MOST_CARDS])
{
    int count = 0;
    for (int number = -1; (number = next_number(context, number)) >= 0;)
        if (rule_names(rule, context->own, number))
            named[count++] = number;
    return count;
}

bool rule_warns(const Rule *rule, const RuleContext *context, Error *warning)
{
    if (!rule->doubt[0])
        return false;
    int named[DECK_MOST_CARDS];
    int count = find_named(rule, context, named);
    Text list = {0};
    for (int i = 0; i < count && i < MOST_NUMBERS_IN_A_WARNING; i++) {
        text_add_list_joint(&list, i, count);
        text_addf(&list, "%d", named[i]);
    }
    if (count > MOST_NUMBERS_IN_A_WARNING)
        text_addf(&list, " and %d more", count - MOST_NUMBERS_IN_A_WARNING);
    for (TermKind rank = TERM_HIGHEST; rank <= TERM_LOWEST; rank++)
        if (rule_has(rule, rank))
            text_addf(&list, "%sthe %s", list.length ? " and " : "", KIND_NAMES[rank]);
    error_set(warning, "ambiguous_rule", "the rule can be read in two ways, and here it names %s; %s",
              list.length ? list.bytes : "no card", rule->doubt);
    text_free(&list);
    return true;
}

void rule_caption(const Rule *rule, const char *text, Text *out)
{
    if (rule->is_sentence || rule->term_count == 0) {
        text_add(out, rule->term_count ? text : "No rule");
        return;
    }
    size_t length = strlen(text);
    while (length > 0 && strchr(".,;:! ", text[length - 1]))
        length--;
    text_add_bytes(out, text, length);
    text_add(out, " can't win");
}

static bool is_plain(const Rule *group)
{
    for (int i = 0; i < group->term_count; i++)
        if (group->terms[i].kind > TERM_LOWEST || group->terms[i].measure != MEASURE_NUMBER ||
            group->terms[i].negated)
            return false;
    for (int i = 0; i < group->value_count; i++)
        if (group->values[i] == OWN_NUMBER)
            return false;
    return true;
}

/* A list of what it names in this deck, or a range if that skips no card. Its ranks stay. */
static Rule spelled_out(const Rule *rule, const RuleContext *context)
{
    int named[DECK_MOST_CARDS];
    int count = find_named(rule, context, named);
    bool is_run = count >= SHORTEST_RUN;
    for (int i = 1; is_run && i < count; i++)
        is_run = next_number(context, named[i - 1]) == named[i];
    Rule plain = {0};
    if (is_run)
        plain = set_of(TERM_RANGE, (int[]){named[0], named[count - 1]}, 2);
    else if (count)
        plain = set_of(TERM_LIST, named, count);
    for (TermKind rank = TERM_HIGHEST; rank <= TERM_LOWEST; rank++)
        if (rule_has(rule, rank))
            set_add(&plain, set_of(rank, NULL, 0));
    return plain;
}

static void write_groups(const Rule *groups, Text *out)
{
    for (int i = 0; i < groups->term_count; i++) {
        const Term *term = &groups->terms[i];
        if (!term->narrows)
            out_array(out, NULL);
        out_array(out, NULL);
        out_string(out, NULL, KIND_NAMES[term->kind]);
        for (int value = 0; value < term->value_count; value++)
            out_int(out, NULL, groups->values[term->first_value + value]);
        out_array_end(out);
        if (i + 1 == groups->term_count || !term[1].narrows)
            out_array_end(out);
    }
}

static void write_side(const Rule *rule, bool excepted, const RuleContext *context, Text *out)
{
    out_array(out, excepted ? "except" : "any");
    for (int first = 0; first < rule->term_count;) {
        Rule group = set_group(rule, first);
        if (rule->terms[first].excepted == excepted) {
            Rule plain = is_plain(&group) ? group : spelled_out(&group, context);
            write_groups(&plain, out);
        }
        first += group.term_count;
    }
    out_array_end(out);
}

/* As "only primes except 2 can win" does. */
static bool adds_after_excepting(const Rule *rule)
{
    for (int i = 1; i < rule->term_count; i++)
        if (rule->terms[i - 1].excepted && !rule->terms[i].excepted)
            return true;
    return false;
}

void rule_write_json(const Rule *rule, const RuleContext *context, Text *out, const char *key)
{
    Rule told = adds_after_excepting(rule) ? spelled_out(rule, context) : set_with_exceptions(rule);
    out_object(out, key);
    write_side(&told, false, context, out);
    write_side(&told, true, context, out);
    out_object_end(out);
}
