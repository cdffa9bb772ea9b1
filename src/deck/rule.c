#include "deck/rule.h"

#include "base/json_out.h"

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

static bool is_prime(int number)
{
    for (int factor = 2; factor * factor <= number; factor++)
        if (number % factor == 0)
            return false;
    return number >= 2;
}

static bool is_square(int number)
{
    int root = 0;
    while (root * root < number)
        root++;
    return root * root == number;
}

static bool is_multiple(int number, int of)
{
    return of == 0 ? number == 0 : number % of == 0;
}

static bool ends_in(int number, int digits)
{
    for (; digits >= 10; number /= 10, digits /= 10)
        if (number < 10 || number % 10 != digits % 10)
            return false;
    return number % 10 == digits;
}

static bool contains(int number, int digits)
{
    return ends_in(number, digits) || (number >= 10 && contains(number / 10, digits));
}

static bool term_holds(const Term *term, const int *values, int own, int number)
{
    switch (term->kind) {
    case TERM_LIST:
    case TERM_MULTIPLE:
        for (int i = 0; i < term->value_count; i++)
            if (term->kind == TERM_LIST ? number == values[i] : is_multiple(number, values[i]))
                return true;
        return false;
    case TERM_RANGE: return number >= values[0] && number <= values[1];
    case TERM_ABOVE: return number > values[0];
    case TERM_BELOW: return number < values[0];
    case TERM_AT_LEAST: return number >= values[0];
    case TERM_AT_MOST: return number <= values[0];
    case TERM_EVEN: return number % 2 == 0;
    case TERM_ODD: return number % 2 == 1;
    case TERM_PRIME: return is_prime(number);
    case TERM_SQUARE: return is_square(number);
    case TERM_SINGLE_DIGIT: return number <= 9;
    case TERM_TWO_DIGIT: return number >= 10 && number <= 99;
    case TERM_ENDING: return ends_in(number, values[0]);
    case TERM_CONTAINING: return contains(number, values[0]);
    case TERM_HIGHER: return number > own;
    case TERM_LOWER: return number < own;
    case TERM_HIGHEST:
    case TERM_LOWEST: break; /* these depend on the table */
    }
    return false;
}

static bool closes_group(const Rule *rule, int index)
{
    return index + 1 == rule->term_count || !rule->terms[index + 1].narrows;
}

bool rule_names(const Rule *rule, int own, int number)
{
    bool named = false;
    bool group_holds = true;
    for (int i = 0; i < rule->term_count; i++) {
        const Term *term = &rule->terms[i];
        group_holds = (group_holds || !term->narrows) &&
                      term_holds(term, rule->values + term->first_value, own, number);
        if (group_holds && closes_group(rule, i))
            named = !term->excepted;
    }
    return named;
}

bool rule_has(const Rule *rule, TermKind kind)
{
    for (int i = 0; i < rule->term_count; i++)
        if (rule->terms[i].kind == kind)
            return true;
    return false;
}

static void write_groups(const Rule *rule, bool excepted, Text *out)
{
    out_array(out, excepted ? "except" : "any");
    for (int i = 0; i < rule->term_count; i++) {
        const Term *term = &rule->terms[i];
        if (term->excepted != excepted)
            continue;
        if (!term->narrows)
            out_array(out, NULL);
        out_array(out, NULL);
        out_string(out, NULL, KIND_NAMES[term->kind]);
        for (int value = 0; value < term->value_count; value++)
            out_int(out, NULL, rule->values[term->first_value + value]);
        out_array_end(out);
        if (closes_group(rule, i))
            out_array_end(out);
    }
    out_array_end(out);
}

void rule_write_json(const Rule *rule, Text *out, const char *key)
{
    out_object(out, key);
    write_groups(rule, false, out);
    write_groups(rule, true, out);
    out_object_end(out);
}
