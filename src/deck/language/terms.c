#include "base/memory.h"
#include "deck/language/parser.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    const char *pattern;
    TermKind kind;
    Role role;
    int value_count, values[2]; /* where the pattern has none */
} Wording;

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

/* Each is followed by a list. */
static const Wording LISTED[] = {
    {"MULTIPLE", TERM_MULTIPLE, ROLE_NOUN}, {"FACTOR", TERM_FACTOR, ROLE_NOUN},
    {"power of", TERM_POWER, ROLE_NOUN},    {"END", TERM_ENDING, ROLE_TAIL},
    {"START", TERM_STARTING, ROLE_TAIL},    {"contain", TERM_CONTAINING, ROLE_TAIL},
};

static const Wording CLASSES[] = {
    {"even", TERM_EVEN, ROLE_ADJECTIVE},
    {"odd", TERM_ODD, ROLE_ADJECTIVE},
    {"prime", TERM_PRIME, ROLE_ADJECTIVE},
    {"square", TERM_SQUARE, ROLE_ADJECTIVE},
    {"cube", TERM_CUBE, ROLE_ADJECTIVE},
    {"triangular", TERM_TRIANGULAR, ROLE_ADJECTIVE},
    {"fibonacci", TERM_FIBONACCI, ROLE_ADJECTIVE},
    {"palindrome", TERM_PALINDROME, ROLE_ADJECTIVE},
    {"teen", TERM_RANGE, ROLE_ADJECTIVE, 2, {13, 19}},
    {"twenties", TERM_RANGE, ROLE_NOUN, 2, {20, 29}},
    {"thirties", TERM_RANGE, ROLE_NOUN, 2, {30, 39}},
    {"exactly? double this", TERM_DOUBLE, ROLE_TAIL},
    {"exactly? half of? this", TERM_HALF, ROLE_TAIL},
    {"SAME_END this", TERM_SAME_ENDING, ROLE_TAIL},
    {"same parity as this", TERM_SAME_PARITY, ROLE_TAIL},
    {"highest", TERM_HIGHEST, ROLE_RANK},
    {"lowest", TERM_LOWEST, ROLE_RANK},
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

typedef struct {
    int count;
    int values[RULE_MOST_VALUES + 1]; /* one too many, to be refused */
} Values;

static const Wording *find(const Wording *table, int count, const Token *tokens)
{
    for (int i = 0; i < count; i++)
        if (tokens_fit(tokens, table[i].pattern))
            return &table[i];
    return NULL;
}
#define FIND(table, tokens) find(table, COUNT_OF(table), tokens)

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

/* Takes `length` tokens, and keeps their numbers. */
static void take_values(Parser *parser, int length, Values *values)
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

/* The length of ", 14" or "or by 5"; 0 if no plain number follows, as in ", 8-11" or "and two-digit". */
static int next_item(const Token *tokens, bool after_preposition)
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

/* An amount of the number itself, of a distance or of digits. */
static bool parse_measured(Parser *parser, Phrase *phrase)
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

static bool parse_amount_of(Parser *parser, TermMeasure by, Phrase *phrase)
{
    if (!parse_amount(parser, phrase))
        return false;
    measure(phrase, by, ROLE_TAIL);
    return true;
}

/* "higher than this by 2" */
static bool parse_margin(Parser *parser, Phrase *phrase)
{
    TermKind kind = phrase->set.terms[0].kind;
    if ((kind != TERM_HIGHER && kind != TERM_LOWER) || !take(parser, "by"))
        return true;
    return parse_amount_of(parser, kind == TERM_HIGHER ? MEASURE_RISE : MEASURE_FALL, phrase);
}

static void doubt_the_item(Parser *parser, TermKind kind, const Values *list, int length)
{
    const Token *joint = parser->next, *item = joint + length - 1;
    int first = list->values[0];
    bool is_longer = (kind == TERM_ENDING || kind == TERM_CONTAINING) && first < 10 && item->number >= 10;
    bool takes_both = kind == TERM_MULTIPLE || kind == TERM_FACTOR || kind == TERM_CONTAINING;
    if (first == OWN_NUMBER || is_longer || item->lead & LEAD_THE ||
        (tokens_fit(joint, ", and|or") && list->count == 1))
        doubt(parser, "%d is taken as part of the list: for that card alone, put a semicolon before it",
              item->number);
    else if (takes_both && tokens_fit(joint, ",? and"))
        doubt(parser, "for cards that fit both, write \"%s both %d and %d\"; for either, write \"or\"",
              kind == TERM_MULTIPLE ? "divisible by"
              : kind == TERM_FACTOR ? "factors of"
                                    : "containing",
              list->values[list->count - 1], item->number);
}

/* The list after "multiples of" or "ending in". */
static bool parse_listed(Parser *parser, TermKind kind, Rule *set)
{
    bool wants_all = take(parser, "both");
    const Token *first = parser->next;
    Values list = {0};
    if (!sees(parser, "@"))
        return refuse_here(parser);
    take_values(parser, 1, &list);
    for (int length = 0; (length = next_item(parser->next, true));) {
        const Token *item = parser->next + length - 1;
        if (item->lead & LEAD_NOUN && !(first->lead & LEAD_NOUN))
            break;
        if (!wants_all)
            doubt_the_item(parser, kind, &list, length);
        take_values(parser, length, &list);
    }
    /* "Ending in 1 to 3". */
    if (list.count == 1 && kind >= TERM_ENDING && kind <= TERM_CONTAINING && sees(parser, "-|to #") &&
        list.values[0] >= 0 && parser->next[1].number > list.values[0] && parser->next[1].number <= 9) {
        for (int digit = list.values[0] + 1; digit <= parser->next[1].number; digit++)
            list.values[list.count++] = digit;
        parser->next += 2;
    }
    *set = wants_all ? set_of_everything() : (Rule){0};
    if (kind == TERM_MULTIPLE && !wants_all)
        *set = set_of(kind, list.values, list.count);
    else
        for (int i = 0; i < list.count; i++)
            (wants_all ? set_narrow : set_add)(set, set_of(kind, &list.values[i], 1));
    return true;
}

/* "with a 1 in them", "with a 5 at the end". */
static bool parse_with_digit(Parser *parser, Phrase *phrase)
{
    const Token *first = parser->next;
    phrase->role = ROLE_TAIL;
    if (!parse_listed(parser, TERM_CONTAINING, &phrase->set))
        return false;
    TermKind kind = TERM_CONTAINING;
    if (take(parser, "at|on end"))
        kind = TERM_ENDING;
    else if (take(parser, "at start"))
        kind = TERM_STARTING;
    else if (!take(parser, "INSIDE") && !take(parser, "in &$"))
        doubt(parser, "for that card alone, write \"%d\"; for the digit, add \"in them\"",
              first[tokens_fit(first, "both")].number);
    for (int i = 0; i < phrase->set.term_count; i++)
        phrase->set.terms[i].kind = kind;
    return true;
}

static bool is_digit_after_with(const Token *tokens)
{
    const Wording *amount = FIND(AMOUNTS, tokens + 1);
    return tokens_fit(tokens, "with both #") ||
           (tokens_fit(tokens, "with # !digit") && amount->kind == TERM_LIST &&
            !tokens_fit(tokens, "with # or # digit") &&
            (!(tokens[1].lead & LEAD_NOUN) || tokens_fit(tokens + 2, "INSIDE|in")));
}

static bool parse_nearness(Parser *parser, Phrase *phrase)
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
static bool parse_comparative(Parser *parser, Phrase *phrase)
{
    const Token *word = parser->next;
    if (sees(parser, "higher|lower and|or above|below #") || token_was(word, "more|less|fewer"))
        return refuse_here(parser);
    *phrase = (Phrase){set_of(sees(parser, "higher") ? TERM_HIGHER : TERM_LOWER, NULL, 0), ROLE_ADJECTIVE};
    parser->next++;
    return parse_margin(parser, phrase);
}

static bool parse_class(Parser *parser, Phrase *phrase)
{
    const Token *first = parser->next;
    const Wording *class = FIND(CLASSES, first);
    Values found = {0};
    if (take(parser, "composite")) {
        Rule primes = set_of(TERM_PRIME, NULL, 0);
        *phrase = (Phrase){set_of(TERM_ABOVE, (int[]){1}, 1), ROLE_ADJECTIVE};
        set_narrow(&phrase->set, set_opposite(&primes));
    } else if (class) {
        take_values(parser, tokens_match(first, class->pattern), &found);
        phrase->role = class->role;
        phrase->set = class->value_count ? set_of(class->kind, class->values, class->value_count)
                                         : set_of(class->kind, found.values, found.count);
    } else {
        return refuse_here(parser);
    }
    if (phrase->role == ROLE_ADJECTIVE && first->typed[strlen(first->typed) - 1] == 's')
        phrase->role = ROLE_NOUN;
    /* "The highest other card" is not the highest. */
    return phrase->role != ROLE_RANK || !((first->lead | parser->next->lead) & LEAD_OTHER) ||
           fail(parser->error, "bad_rule",
                NOT_SUPPORTED ": a rank counts the rule's own card too; " USE_THE_TEXT_COLUMN);
}

bool parse_term(Parser *parser, Phrase *phrase)
{
    if (is_digit_after_with(parser->next))
        return take(parser, "with") && parse_with_digit(parser, phrase);
    if (!take(parser, "with") && !take(parser, "in &teen|twenties|thirties"))
        take(parser, sees(parser, "in # digit") ? "in" : "");
    /* "Numbers of 15 or more". */
    if (parser->next->lead & LEAD_NOUN)
        take(parser, "of &#|above|below|LEAST|MOST|UPTO|between|exactly");
    const Token *first = parser->next;
    const Wording *listed = FIND(LISTED, first);
    if (listed && !sees(parser, "contain # digit")) {
        take(parser, listed->pattern);
        phrase->role =
            token_was(first, "multiple|multiples|factor|factors|divisors|powers") ? listed->role : ROLE_TAIL;
        if (token_was(first, "including") && !(parser->next->lead & LEAD_A))
            doubt(parser, "\"including\" is taken as a digit: to add a card, write \"and\"");
        bool parsed = parse_listed(parser, listed->kind, &phrase->set);
        take(parser, "INSIDE");
        return parsed;
    }
    take(parser, "contain");
    if (take(parser, "SUM|DIFFERS")) {
        TermMeasure by = tokens_fit(parser->next - 1, "SUM") ? MEASURE_DIGIT_SUM : MEASURE_DISTANCE;
        return parse_amount_of(parser, by, phrase);
    }
    if (sees(parser, "within|BESIDE|neighbour"))
        return parse_nearness(parser, phrase);
    if (sees(parser, "higher|lower"))
        return parse_comparative(parser, phrase);
    if (FIND(AMOUNTS, parser->next))
        return parse_measured(parser, phrase) && parse_margin(parser, phrase);
    if (parser->may_name_itself && take(parser, "this")) {
        *phrase = (Phrase){.role = ROLE_LIST};
        return true;
    }
    return parse_class(parser, phrase);
}
