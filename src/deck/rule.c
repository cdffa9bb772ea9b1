#include "deck/rule.h"

#include <stdlib.h>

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

static bool starts_with(int number, int digits)
{
    return number == digits || (number >= 10 && starts_with(number / 10, digits));
}

static bool is_cube(int number)
{
    int root = 0;
    while (root * root * root < number)
        root++;
    return root * root * root == number;
}

static bool is_fibonacci(int number)
{
    int reached = 0;
    for (int next = 1; reached < number; next += reached, reached = next - reached)
        continue;
    return reached == number;
}

static bool is_palindrome(int number)
{
    int reversed = 0;
    for (int rest = number; rest > 0; rest /= 10)
        reversed = reversed * 10 + rest % 10;
    return reversed == number;
}

static bool is_power(int number, int of)
{
    while (of > 1 && number > 1 && number % of == 0)
        number /= of;
    return number == 1;
}

/* Negative when the number has no such measure. */
static int measured(TermMeasure measure, int own, int number)
{
    switch (measure) {
    case MEASURE_NUMBER: break;
    case MEASURE_RISE: return number > own ? number - own : -1;
    case MEASURE_FALL: return number < own ? own - number : -1;
    case MEASURE_DISTANCE: return abs(number - own);
    case MEASURE_DIGIT_COUNT: return number < 10 ? 1 : 1 + measured(measure, own, number / 10);
    case MEASURE_DIGIT_SUM: return number < 10 ? number : number % 10 + measured(measure, own, number / 10);
    }
    return number;
}

static int value_of(int value, int own)
{
    return value == OWN_NUMBER ? own : value;
}

/* What lies between them where they overlap; else both ends. */
static bool fits_bounds(const int *values, int own, int number)
{
    int least = value_of(values[0], own) + values[1], most = value_of(values[2], own) - values[3];
    return least <= most ? number >= least && number <= most : number >= least || number <= most;
}

static bool term_holds(const Term *term, const int *values, int own, int number)
{
    int value = term->value_count ? value_of(values[0], own) : 0;
    switch (term->kind) {
    case TERM_LIST:
    case TERM_MULTIPLE:
        for (int i = 0; i < term->value_count; i++) {
            value = value_of(values[i], own);
            if (term->kind == TERM_LIST ? number == value : is_multiple(number, value))
                return true;
        }
        return false;
    case TERM_RANGE: return number >= value && number <= values[1];
    case TERM_ABOVE: return number > value;
    case TERM_BELOW: return number < value;
    case TERM_AT_LEAST: return number >= value;
    case TERM_AT_MOST: return number <= value;
    case TERM_EVEN: return number % 2 == 0;
    case TERM_ODD: return number % 2 == 1;
    case TERM_PRIME: return is_prime(number);
    case TERM_SQUARE: return is_square(number);
    case TERM_SINGLE_DIGIT: return number <= 9;
    case TERM_TWO_DIGIT: return number >= 10 && number <= 99;
    case TERM_ENDING: return ends_in(number, value);
    case TERM_CONTAINING: return contains(number, value);
    case TERM_HIGHER: return number > own;
    case TERM_LOWER: return number < own;
    case TERM_CUBE: return is_cube(number);
    case TERM_TRIANGULAR: return is_square(8 * number + 1);
    case TERM_FIBONACCI: return is_fibonacci(number);
    case TERM_PALINDROME: return is_palindrome(number);
    case TERM_FACTOR: return is_multiple(value, number);
    case TERM_POWER: return is_power(number, value);
    case TERM_STARTING: return starts_with(number, value);
    case TERM_DOUBLE: return number == 2 * value;
    case TERM_HALF: return 2 * number == value;
    case TERM_SAME_ENDING: return number % 10 == value % 10;
    case TERM_SAME_PARITY: return number % 2 == value % 2;
    case TERM_BOUNDS: return fits_bounds(values, own, number);
    case TERM_HIGHEST:
    case TERM_LOWEST: break; /* these depend on the table */
    }
    return false;
}

bool rule_names(const Rule *rule, int own, int number)
{
    bool named = false;
    bool group_holds = true;
    for (int i = 0; i < rule->term_count; i++) {
        const Term *term = &rule->terms[i];
        int size = measured(term->measure, own, number);
        group_holds =
            (group_holds || !term->narrows) &&
            (size >= 0 && term_holds(term, rule->values + term->first_value, own, size)) != term->negated;
        if (group_holds && (i + 1 == rule->term_count || !term[1].narrows))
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

bool rule_needs_own(const Rule *rule)
{
    for (int i = 0; i < rule->value_count; i++)
        if (rule->values[i] == OWN_NUMBER)
            return true;
    for (int i = 0; i < rule->term_count; i++)
        if (rule->terms[i].measure >= MEASURE_RISE && rule->terms[i].measure <= MEASURE_DISTANCE)
            return true;
    return rule_has(rule, TERM_HIGHER) || rule_has(rule, TERM_LOWER);
}
