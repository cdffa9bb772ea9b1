#include "deck/language/amounts.h"

#include <ctype.h>
#include <string.h>

/* These may also count a distance or digits. In each table, the first that fits is taken. */
static const Wording AMOUNTS[] = {
    {"between # and|to|- #", TERM_RANGE, ROLE_TAIL},
    {"from # -|to|UPTO #", TERM_RANGE, ROLE_TAIL},
    {"# -|to|UPTO #", TERM_RANGE, ROLE_SPAN},
    {"from? @ or|and higher|above|up !@", TERM_AT_LEAST, ROLE_SPAN},
    {"from? @ or|and lower|below|down !@", TERM_AT_MOST, ROLE_SPAN},
    {"from? @ on? up|+|on !#", TERM_AT_LEAST, ROLE_SPAN},
    {"# plus &$", TERM_AT_LEAST, ROLE_SPAN},
    {"from? @ on? down", TERM_AT_MOST, ROLE_SPAN},
    {"above @", TERM_ABOVE, ROLE_TAIL},
    {"below @", TERM_BELOW, ROLE_TAIL},
    {"LEAST @", TERM_AT_LEAST, ROLE_TAIL},
    {"MOST|UPTO @", TERM_AT_MOST, ROLE_TAIL},
    {"exactly? equal @", TERM_LIST, ROLE_TAIL},
    {"exactly? #", TERM_LIST, ROLE_LIST},
};

/* What makes a distance of the amount before it. */
static const struct {
    const char *pattern;
    TermMeasure measure;
} DIRECTIONS[] = {
    {"higher|above|lower|below or|and above|below this", MEASURE_DISTANCE},
    {"higher|lower or lower|higher", MEASURE_DISTANCE},
    {"away|off|apart? from this", MEASURE_DISTANCE},
    {"BESIDE|off this", MEASURE_DISTANCE},
    {"away !from", MEASURE_DISTANCE},
    {"above this", MEASURE_RISE},
    {"below this", MEASURE_FALL},
    {"higher", MEASURE_RISE},
    {"lower", MEASURE_FALL},
    {"above &or|and", MEASURE_RISE},
    {"below &or|and", MEASURE_FALL},
};

const Wording *find_wording(const Wording *table, int count, const Token *tokens)
{
    for (int i = 0; i < count; i++)
        if (tokens_fit(tokens, table[i].pattern))
            return &table[i];
    return NULL;
}

static void doubt_the_number(Parser *parser, const Token *token)
{
    bool counts = token[1].lead & LEAD_PLURAL ||
                  (token[1].lead & LEAD_NOUN && token->number == 1 && !(token->lead & LEAD_THE));
    if (counts)
        doubt(parser,
              "a rule can't count cards, so %d is taken as a number: to say so, leave out the word after it",
              token->number);
    if (token->number >= 10 && token->number % 10 == 0 && token->typed[strlen(token->typed) - 1] == 's')
        doubt(parser, "for all ten numbers, write \"%d to %d\"", token->number, token->number + 9);
}

void take_values(Parser *parser, int length, Values *values)
{
    for (; length > 0; length--, parser->next++) {
        if (!sees(parser, "@") || values->count > RULE_MOST_VALUES)
            continue;
        bool is_own = parser->next->number == NOT_A_NUMBER;
        values->values[values->count++] = is_own ? OWN_NUMBER : parser->next->number;
        if (!is_own)
            doubt_the_number(parser, parser->next);
    }
}

int next_item(const Token *tokens, bool after_preposition)
{
    int joints = tokens_match(tokens, ",? and|or|nor?");
    if (joints == 0)
        return 0;
    if (after_preposition)
        joints += tokens_match(tokens + joints, "by|of|in|with? digit?");
    const Wording *amount = tokens_fit(tokens + joints, "# !digit") ? FIND(AMOUNTS, tokens + joints) : NULL;
    return amount && amount->kind == TERM_LIST ? joints + 1 : 0;
}

static bool parse_amount(Parser *parser, Phrase *phrase)
{
    const Token *first = parser->next;
    const Wording *amount = FIND(AMOUNTS, first);
    Values found = {0};
    if (!amount)
        return refuse_here(parser);
    take_values(parser, tokens_match(first, amount->pattern), &found);
    for (int length = 0; amount->kind == TERM_LIST && (length = next_item(parser->next, false));)
        take_values(parser, length, &found);
    const int *values = found.values;
    if (amount->kind == TERM_RANGE && values[0] > values[1])
        return fail(parser->error, "bad_rule", "the range \"%d-%d\" runs backwards; did you mean \"%d-%d\"?",
                    values[0], values[1], values[1], values[0]);
    if (tokens_fit(first, "@ and higher|lower") && (!sees(parser, "&$") || parser->next->lead & LEAD_NOUN))
        doubt(parser, "for cards higher or lower than the rule's own, add \"than this\"");
    if (tokens_fit(first, "above|below this") &&
        (token_was(first, "over|under|beneath|underneath|after|before") ||
         (token_was(first, "above|below") &&
          (first->lead & (LEAD_THE | LEAD_PLURAL | LEAD_ALL)) == LEAD_THE)))
        doubt(parser,
              "write \"higher than this\" or \"lower than this\" for all such numbers, with a 1 in front "
              "for the nearest alone");
    *phrase = (Phrase){set_of(amount->kind, values, found.count), amount->role};
    if (values[0] == OWN_NUMBER && (amount->kind == TERM_ABOVE || amount->kind == TERM_BELOW))
        phrase->set = set_of(amount->kind == TERM_ABOVE ? TERM_HIGHER : TERM_LOWER, NULL, 0);
    return true;
}

static void measure(Phrase *phrase, TermMeasure by, Role role)
{
    phrase->set.terms[0].measure = by;
    phrase->role = role;
}

static Rule around(int number, int distance, bool is_exact)
{
    int ends[] = {number > distance ? number - distance : 0, number + distance};
    bool has_low_end = number >= distance;
    return is_exact ? set_of(TERM_LIST, ends + !has_low_end, 1 + has_low_end) : set_of(TERM_RANGE, ends, 2);
}

static void doubt_the_distance(Parser *parser, const Token *first, const Token *direction, const Term *term)
{
    for (const Token *token = first; term->kind == TERM_LIST && token < direction; token++)
        if (tokens_fit(token, "and|,"))
            doubt(parser, "if only the last number is a distance, put a semicolon before it");
    if (tokens_fit(first, "above|below") && token_was(first, "above|below|higher|lower"))
        doubt(parser, "%d is taken as a distance: for two bounds, put \"but\" between them", first[1].number);
    if (tokens_fit(direction, "higher|lower") && parser->next->lead & LEAD_NOUN)
        doubt(parser, "a rule can't count cards: write \"higher than this\" or \"lower than this\", with a "
                      "distance in front or none");
}

static void count_digits(Parser *parser, const Token *first, Phrase *phrase)
{
    int count = phrase->set.values[0];
    if (phrase->set.terms[0].kind != TERM_LIST || phrase->set.value_count > 1 || count < 1 || count > 2)
        measure(phrase, MEASURE_DIGIT_COUNT, ROLE_ADJECTIVE);
    else
        *phrase = (Phrase){set_of(count == 1 ? TERM_SINGLE_DIGIT : TERM_TWO_DIGIT, NULL, 0), ROLE_ADJECTIVE};
    const Token *digit = parser->next - 1;
    if (tolower((unsigned char)digit->spelling[digit->spelling_length - 1]) == 's')
        phrase->role = ROLE_NOUN;
    if (count == 0 || count > 4 || (first->lead & LEAD_A && token_was(first, "1")))
        doubt(parser, "this counts digits: for a digit itself, write \"containing a %d\"", count);
}

bool parse_measured(Parser *parser, Phrase *phrase)
{
    const Token *first = parser->next;
    if (!parse_amount(parser, phrase))
        return false;
    const Token *direction = parser->next;
    if (rule_needs_own(&phrase->set))
        return true;
    if (take(parser, "digit")) {
        count_digits(parser, first, phrase);
        return true;
    }
    if (tokens_fit(first, "1|one or|and 2|two digit"))
        doubt(parser, "for both lengths, write \"single-digit or two-digit\"");
    if (tokens_fit(first, "exactly? # away|off|apart from #")) {
        take(parser, "away|off|apart from #");
        *phrase = (Phrase){around(parser->next[-1].number, phrase->set.values[0], true), ROLE_TAIL};
    }
    for (int i = 0; i < COUNT_OF(DIRECTIONS) && parser->next == direction; i++)
        if (take(parser, DIRECTIONS[i].pattern)) {
            doubt_the_distance(parser, first, direction, phrase->set.terms);
            measure(phrase, DIRECTIONS[i].measure, phrase->role == ROLE_LIST ? ROLE_SPAN : phrase->role);
        }
    return true;
}

bool parse_amount_of(Parser *parser, TermMeasure by, Phrase *phrase)
{
    if (!parse_amount(parser, phrase))
        return false;
    measure(phrase, by, ROLE_TAIL);
    return true;
}

bool parse_margin(Parser *parser, Phrase *phrase)
{
    TermKind kind = phrase->set.terms[0].kind;
    if ((kind != TERM_HIGHER && kind != TERM_LOWER) || !take(parser, "by"))
        return true;
    return parse_amount_of(parser, kind == TERM_HIGHER ? MEASURE_RISE : MEASURE_FALL, phrase);
}

bool parse_nearness(Parser *parser, Phrase *phrase)
{
    const Token *first = parser->next;
    bool is_within = sees(parser, "within");
    int distance = is_within ? first[1].number : 1;
    *phrase = (Phrase){set_of(is_within ? TERM_AT_MOST : TERM_LIST, &distance, 1), ROLE_TAIL};
    if (take(parser, "within # of|from #") || take(parser, "BESIDE #"))
        phrase->set = around(parser->next[-1].number, distance, !is_within);
    else if (take(parser, "within # of|from|BESIDE this") || take(parser, "BESIDE this") ||
             take(parser, "neighbour"))
        measure(phrase, MEASURE_DISTANCE, ROLE_TAIL);
    else
        return refuse_here(parser);
    if (tokens_fit(first, "neighbour") && parser->next - first == 1)
        doubt(parser,
              "a rule can't name seats: for the numbers 1 higher and 1 lower, write \"next to this one\"");
    if (tokens_fit(parser->next - 1, "# ,? and|or #"))
        doubt(parser, "a distance is from one number: for another, say it again");
    return true;
}

/* "Lower numbers". In "higher or lower than 10" and "multiples of 3 or more", it is not about the own card.
 */
bool parse_comparative(Parser *parser, Phrase *phrase)
{
    const Token *word = parser->next;
    if (sees(parser, "higher|lower and|or above|below #") || token_was(word, "more|less|fewer"))
        return refuse_here(parser);
    *phrase = (Phrase){set_of(sees(parser, "higher") ? TERM_HIGHER : TERM_LOWER, NULL, 0), ROLE_ADJECTIVE};
    parser->next++;
    return parse_margin(parser, phrase);
}

const Wording *find_amount(const Token *tokens)
{
    return FIND(AMOUNTS, tokens);
}
