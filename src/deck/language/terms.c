#include "deck/language/amounts.h"

#include <string.h>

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
    const Wording *amount = find_amount(tokens + 1);
    return tokens_fit(tokens, "with both #") ||
           (tokens_fit(tokens, "with # !digit") && amount->kind == TERM_LIST &&
            !tokens_fit(tokens, "with # or # digit") &&
            (!(tokens[1].lead & LEAD_NOUN) || tokens_fit(tokens + 2, "INSIDE|in")));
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
    if (find_amount(parser->next))
        return parse_measured(parser, phrase) && parse_margin(parser, phrase);
    if (parser->may_name_itself && take(parser, "this")) {
        *phrase = (Phrase){.role = ROLE_LIST};
        return true;
    }
    return parse_class(parser, phrase);
}
