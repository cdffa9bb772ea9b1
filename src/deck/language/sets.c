#include "deck/language/sets.h"

enum { SMALL_NUMBERS = 130, USUAL_OWN_NUMBER = 10, AROUND_A_VALUE = 6 };

static void append(Rule *set, Term term, const int *values)
{
    if (set->term_count == RULE_MOST_TERMS || set->value_count + term.value_count > RULE_MOST_VALUES) {
        set->overflowed = true;
        return;
    }
    term.first_value = (uint8_t)set->value_count;
    set->terms[set->term_count++] = term;
    for (int i = 0; i < term.value_count; i++)
        set->values[set->value_count++] = values[i];
}

Rule set_of(TermKind kind, const int *values, int count)
{
    Rule set = {0};
    append(&set, (Term){kind, .value_count = (uint8_t)count}, values);
    return set;
}

Rule set_of_everything(void)
{
    return set_of(TERM_AT_LEAST, (int[]){0}, 1);
}

bool set_is_everything(const Rule *set)
{
    const Term *term = set->terms;
    return set->term_count == 1 && term->kind == TERM_AT_LEAST && set->values[0] == 0 &&
           term->measure == MEASURE_NUMBER && !term->negated && !set->overflowed;
}

Rule set_group(const Rule *set, int first)
{
    Rule group = {0};
    for (int i = first; i < set->term_count && (i == first || set->terms[i].narrows); i++) {
        Term term = set->terms[i];
        term.excepted = false;
        append(&group, term, set->values + term.first_value);
    }
    return group;
}

void set_add(Rule *set, Rule more)
{
    set->overflowed |= more.overflowed;
    for (int i = 0; i < more.term_count; i++)
        append(set, more.terms[i], more.values + more.terms[i].first_value);
}

void set_take_away(Rule *set, Rule spared)
{
    for (int i = 0; i < spared.term_count; i++)
        spared.terms[i].excepted = !spared.terms[i].excepted;
    set_add(set, spared);
}

void set_narrow(Rule *set, Rule condition)
{
    if (set_is_everything(set)) {
        *set = condition;
        return;
    }
    Rule both = {.overflowed = set->overflowed || condition.overflowed};
    for (int i = 0; i < set->term_count; i++)
        for (int j = 0; !set->terms[i].narrows && j < condition.term_count && !both.overflowed; j++) {
            if (condition.terms[j].narrows)
                continue;
            Rule tail = set_group(&condition, j);
            tail.terms[0].narrows = true;
            set_add(&both, set_group(set, i));
            set_add(&both, tail);
        }
    *set = both;
}

static Term opposite_of(Term term)
{
    static const TermKind PAIRS[][2] = {
        {TERM_EVEN, TERM_ODD}, {TERM_ABOVE, TERM_AT_MOST}, {TERM_BELOW, TERM_AT_LEAST}};
    term.narrows = false;
    for (int i = 0; i < 6 && term.measure == MEASURE_NUMBER; i++)
        if (term.kind == PAIRS[i / 2][i % 2]) {
            term.kind = PAIRS[i / 2][1 - i % 2];
            return term;
        }
    term.negated = !term.negated;
    return term;
}

/* A number is outside the set if, in every group, some term fails. */
Rule set_opposite(const Rule *set)
{
    Rule opposite = set_of_everything(), failures = {0};
    for (int i = 0; i < set->term_count; i++) {
        append(&failures, opposite_of(set->terms[i]), set->values + set->terms[i].first_value);
        if (i + 1 == set->term_count || !set->terms[i + 1].narrows) {
            set_narrow(&opposite, failures);
            failures = (Rule){0};
        }
    }
    opposite.overflowed |= set->overflowed;
    return opposite;
}

Rule set_inverted(const Rule *rule)
{
    Rule inverted = set_of_everything();
    set_take_away(&inverted, *rule);
    Rule first = set_group(rule, 0);
    if (!set_is_everything(&first))
        return inverted;
    /* Everything except everything adds nothing to what follows. */
    Rule rest = {.overflowed = inverted.overflowed};
    for (int i = 2; i < inverted.term_count; i++)
        append(&rest, inverted.terms[i], inverted.values + inverted.terms[i].first_value);
    return rest;
}

Rule set_with_exceptions(const Rule *rule)
{
    int length = set_group(rule, 0).term_count;
    for (int i = length; i < rule->term_count; i++)
        if (!rule->terms[i].excepted)
            return *rule;
    Rule named = {0}, spared = {0};
    for (int i = 0; i < rule->term_count; i++) {
        Term term = rule->terms[i];
        if (i < length) {
            term.excepted = term.negated;
            term.narrows = !term.negated && named.term_count > 0;
            term.negated = false;
        }
        append(term.excepted ? &spared : &named, term, rule->values + term.first_value);
    }
    if (named.term_count == 0 && spared.term_count > 0)
        named = set_of_everything();
    set_add(&named, spared);
    return named.overflowed ? *rule : named;
}

static bool overlap_within(const Rule *a, const Rule *b, int least, int most)
{
    for (int number = least; number <= most && number <= MOST_NUMBER; number++)
        if (rule_names(b, USUAL_OWN_NUMBER, number) && rule_names(a, USUAL_OWN_NUMBER, number))
            return true;
    return false;
}

bool sets_overlap(const Rule *a, const Rule *b)
{
    for (int i = 0; i < a->value_count + b->value_count; i++) {
        int value = i < a->value_count ? a->values[i] : b->values[i - a->value_count];
        if (value > SMALL_NUMBERS && overlap_within(a, b, value - AROUND_A_VALUE, value + AROUND_A_VALUE))
            return true;
    }
    return overlap_within(a, b, 1, SMALL_NUMBERS);
}
