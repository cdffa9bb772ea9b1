/* How terms are joined, which is where two readers most often differ. */
#include "deck/language/parser.h"

#include <string.h>

enum { LONGEST_QUOTE = 70 };

/* Terms side by side: "odd multiples of 3 above 10". */
typedef struct {
    Rule set;
    const Token *start, *end;
    Role first_role;
    int term_count, adjectives, tails;
    bool has_class_noun; /* "primes" */
    bool has_plain_noun; /* "numbers" */
} Group;

typedef enum { JOINT_NONE, JOINT_AND, JOINT_OR, JOINT_STOP } Joint;

static bool parse_group(Parser *parser, bool takes_clause, Group *group);

/* A comma means what the list's last joint does. */
static Joint take_joint(Parser *parser)
{
    if (take(parser, "; and|or?"))
        return JOINT_STOP;
    if (take(parser, ",? or|nor"))
        return JOINT_OR;
    if (sees(parser, "plus #"))
        doubt(parser, "a rule can't do sums: to add a card, put a semicolon before it");
    if (take(parser, ",? and|plus"))
        return JOINT_AND;
    if (!take(parser, ","))
        return JOINT_NONE;
    const Token *later = parser->next;
    while (!tokens_fit(later, "&$") || tokens_fit(later, ","))
        later++;
    return tokens_fit(later, "or") ? JOINT_OR : JOINT_AND;
}

typedef struct {
    int value;
    bool is_lower, is_strict;
} Bound;

static bool as_bound(const Rule *set, Bound *bound)
{
    TermKind kind = set->terms[0].kind;
    bool is_own = kind == TERM_HIGHER || kind == TERM_LOWER;
    *bound = (Bound){
        .value = is_own ? OWN_NUMBER : set->values[0],
        .is_lower = kind == TERM_ABOVE || kind == TERM_AT_LEAST || kind == TERM_HIGHER,
        .is_strict = kind != TERM_AT_LEAST && kind != TERM_AT_MOST,
    };
    return set->term_count == 1 && set->terms[0].measure == MEASURE_NUMBER &&
           (is_own || (kind >= TERM_ABOVE && kind <= TERM_AT_MOST));
}

/* "above 5 and below 10" is what lies between, and "below 3 and above 18" is both ends. */
static void take_second_bound(Parser *parser, bool stands_alone, Phrase *phrase)
{
    Parser ahead = *parser;
    Phrase second;
    Bound one, other;
    bool is_or = sees(parser, ",? or");
    if (!as_bound(&phrase->set, &one) || !take(&ahead, ",? and|or? is?"))
        return;
    bool starts_anew = ahead.next->lead & (LEAD_NOUN | LEAD_ALL);
    if ((starts_anew && !stands_alone) || !parse_term(&ahead, &second) || !as_bound(&second.set, &other) ||
        one.is_lower == other.is_lower || second.role == ROLE_ADJECTIVE ||
        (starts_anew && !sees(&ahead, "&$")))
        return;
    *parser = ahead;
    Bound low = one.is_lower ? one : other, high = one.is_lower ? other : one;
    bool has_own = low.value == OWN_NUMBER || high.value == OWN_NUMBER;
    bool overlap = !has_own && low.value + low.is_strict <= high.value - high.is_strict;
    if (overlap && (is_or || starts_anew))
        doubt(
            parser,
            "for the numbers between two bounds, write \"but\" between them; for all cards, \"everything\"");
    if (!overlap && !stands_alone && !(has_own && !is_or))
        doubt(parser, "the words before the bounds go for both: if not, put a semicolon between the bounds");
    if (has_own && !is_or)
        phrase->set = set_of(TERM_BOUNDS, (int[]){low.value, low.is_strict, high.value, high.is_strict}, 4);
    else
        (overlap && !is_or ? set_narrow : set_add)(&phrase->set, second.set);
}

/* "Not odd or prime" is neither. */
static bool parse_negated(Parser *parser, Phrase *phrase)
{
    take(parser, "is");
    if (!parse_term(parser, phrase))
        return false;
    take_second_bound(parser, true, phrase);
    for (;;) {
        Parser ahead = *parser;
        Phrase more;
        if (!take(&ahead, ",? or|nor") || ahead.next->lead & (LEAD_NOUN | LEAD_ALL) ||
            !parse_term(&ahead, &more))
            break;
        if (sees(parser, ",? or"))
            doubt(&ahead,
                  "\"not\" goes for both sides of \"or\": if it doesn't, put a semicolon between them");
        *parser = ahead;
        set_add(&phrase->set, more.set);
    }
    if (!sees(parser, "&$") || (sees(parser, "and !not|is|that") && !(parser->next[1].lead & LEAD_NOUN)))
        doubt(parser, "\"not\" goes only for the words next to it: to take away more, write \"except\"");
    phrase->set = set_opposite(&phrase->set);
    phrase->role = ROLE_TAIL;
    return true;
}

static bool parse_phrase(Parser *parser, bool stands_alone, Phrase *phrase)
{
    if (take(parser, "not|neither"))
        return parse_negated(parser, phrase);
    bool is_opposite = take(parser, "non");
    if (!parse_term(parser, phrase))
        return false;
    if (is_opposite)
        phrase->set = set_opposite(&phrase->set);
    else
        take_second_bound(parser, stands_alone, phrase);
    return true;
}

/* In "numbers that are odd and X", whether X is one more condition rather than more cards. */
static bool goes_on_with_clause(const Group *next, bool after_are)
{
    bool is_one_thing = next->start->lead & LEAD_A && !(next->start->lead & LEAD_NOUN);
    return next->first_role != ROLE_LIST && next->first_role != ROLE_RANK &&
           (is_one_thing || (!next->has_plain_noun && (after_are || !next->has_class_noun)));
}

/* After "that": "and" means that all must hold. */
static bool parse_clause(Parser *parser, Rule *set)
{
    bool after_are = take(parser, "is"), has_and = false, has_or = false;
    Group part;
    take(parser, "both");
    if (!parse_group(parser, false, &part))
        return false;
    Rule conditions = part.set;
    *set = (Rule){0};
    for (;;) {
        Parser ahead = *parser;
        Joint joint = take_joint(&ahead);
        bool is_repeated = take(&ahead, "that? is?");
        if (joint == JOINT_NONE || joint == JOINT_STOP || !parse_group(&ahead, false, &part) ||
            !(is_repeated || goes_on_with_clause(&part, after_are)))
            break;
        if (joint == JOINT_AND && part.has_class_noun &&
            (sees(parser, ",") || !rule_has(&part.set, TERM_MULTIPLE)))
            doubt(
                &ahead,
                "after \"that are\", a card must fit every part: to add cards, put a semicolon before them");
        if (tokens_fit(part.start, "not #") && rule_has(&conditions, TERM_MULTIPLE))
            doubt(&ahead, "%d is taken as one card: for a divisor, write \"not divisible by\"",
                  part.start[1].number);
        *parser = ahead;
        if (joint == JOINT_AND) {
            set_narrow(&conditions, part.set);
        } else {
            set_add(set, conditions);
            conditions = part.set;
        }
        has_and |= joint == JOINT_AND;
        has_or |= joint == JOINT_OR;
    }
    if (has_and && has_or)
        doubt(parser, "\"and\" binds before \"or\": for another meaning, say each case in full, with a "
                      "semicolon between");
    set_add(set, conditions);
    return true;
}

static bool is_all_numbers(const Group *group)
{
    return group->term_count == 1 && (group->first_role == ROLE_LIST || group->first_role == ROLE_RANK);
}

/* "Two odd cards" and "primes squares" are not terms side by side. */
static bool may_follow(const Group *group, Role role)
{
    if (group->term_count == 0)
        return true;
    if (role == ROLE_LIST || group->first_role == ROLE_LIST)
        return false;
    return role != ROLE_NOUN || !(group->has_class_noun || group->tails);
}

static bool add_phrase(Parser *parser, Group *group)
{
    const Token *first = parser->next;
    Phrase phrase;
    if (group->term_count > 0 && tokens_fit(first - 1, "# # !digit"))
        return fail(parser->error, "bad_rule", "put a comma between \"%s\" and \"%s\"", first[-1].word,
                    first->word);
    if (!parse_phrase(parser, group->term_count == 0, &phrase))
        return false;
    if (tokens_fit(first, "with|in") && (phrase.role == ROLE_NOUN || phrase.role == ROLE_ADJECTIVE))
        phrase.role = ROLE_TAIL;
    if (first->lead & LEAD_EVERY_OTHER)
        doubt(parser, "\"every other\" is taken as all the others: for every second one, list the numbers");
    if (!may_follow(group, phrase.role)) {
        parser->next = first;
        return refuse_here(parser);
    }
    if (group->term_count++ == 0)
        group->first_role = phrase.role;
    group->adjectives += phrase.role == ROLE_ADJECTIVE;
    group->tails += phrase.role == ROLE_TAIL || (phrase.role == ROLE_SPAN && group->term_count > 1);
    group->has_class_noun |= phrase.role == ROLE_NOUN;
    set_narrow(&group->set, phrase.set);
    return true;
}

/* "Above 5 but below 10" narrows, and "all but 7" takes away. */
static bool take_narrowing_but(Parser *parser)
{
    Parser ahead = *parser;
    if (!take(&ahead, ",? but only?") || ahead.next->lead & (LEAD_NOUN | LEAD_ALL) ||
        !(sees(&ahead, "above|below|LEAST|MOST|UPTO|that|is") ||
          sees(&ahead, "# or higher|lower|above|below")))
        return false;
    take(&ahead, "is");
    *parser = ahead;
    return true;
}

static bool parse_group(Parser *parser, bool takes_clause, Group *group)
{
    *group = (Group){.set = set_of_everything(), .start = parser->next};
    do {
        bool has_noun = group->term_count > 0 || parser->next->lead & LEAD_NOUN;
        if (!has_noun)
            take(parser, "both");
        if (takes_clause && (take(parser, ",? that") || (has_noun && sees(parser, "both")))) {
            Rule clause;
            if (!parse_clause(parser, &clause))
                return false;
            set_narrow(&group->set, clause);
            group->first_role = group->term_count++ ? group->first_role : ROLE_TAIL;
            group->tails++;
        } else if (!add_phrase(parser, group)) {
            return false;
        }
    } while (take_narrowing_but(parser) || !sees(parser, "&$|(|can|only|alone") ||
             (takes_clause && sees(parser, "that")));
    group->end = parser->next;
    for (const Token *token = group->start; token <= group->end; token++)
        group->has_plain_noun |= (token->lead & LEAD_NOUN) != 0;
    return true;
}

static bool has_noun(const Group *group)
{
    return group->has_plain_noun || group->has_class_noun || group->first_role == ROLE_SPAN;
}

static void doubt_both(Parser *parser, const Group *left, const Group *right)
{
    const Token *last = right->end - 1;
    int length = (int)(last->spelling + last->spelling_length - left->start->spelling);
    bool is_quotable = length <= LONGEST_QUOTE && !left->has_plain_noun && !right->has_plain_noun &&
                       !memchr(left->start->spelling, '"', (size_t)length) &&
                       left->first_role == ROLE_ADJECTIVE;
    if (is_quotable)
        doubt(parser,
              "for cards that fit both parts, write \"numbers that are %.*s\"; for either, write \"or\"",
              length, left->start->spelling);
    else
        doubt(parser,
              "for cards that fit both parts, write it like \"numbers that are odd and above 10\"; for "
              "either, write \"or\"");
}

static void doubt_the_joint(Parser *parser, const Group *left, Joint joint, const Group *right)
{
    if (joint == JOINT_STOP || is_all_numbers(left) || is_all_numbers(right))
        return;
    if (joint == JOINT_AND && !(has_noun(left) && has_noun(right)) && sets_overlap(&left->set, &right->set))
        doubt_both(parser, left, right);
    bool left_has_head = left->adjectives || left->has_class_noun;
    bool right_has_head = right->adjectives || right->has_class_noun;
    /* "odd numbers ending in 3 or above 10", "primes and squares above 10", "odd primes and squares" */
    if ((left_has_head && left->tails && !right_has_head && !right->has_plain_noun) ||
        (left_has_head && !left->tails && right_has_head && right->tails &&
         !(left->has_plain_noun && right->has_plain_noun)) ||
        (left->adjectives && left->has_class_noun && right->has_class_noun && !right->adjectives &&
         left->term_count > 1) ||
        (left->term_count == 1 && left->adjectives && !has_noun(left) && right->term_count > 1))
        doubt(parser,
              "each word goes for its own part only: if one is meant for both, say it twice, as in \"odd "
              "primes and odd squares\"; if not, put a semicolon between the parts");
}

/* In "even numbers except 2 and 7", the 7 may be meant as one more card. */
static void doubt_the_exception(Parser *parser, const Rule *spared_from, const Group *group, bool is_first)
{
    bool is_list = group->first_role == ROLE_LIST;
    for (int i = is_first; i < (is_list ? group->set.value_count : 1); i++) {
        Rule part = is_list ? set_of(TERM_LIST, &group->set.values[i], 1) : group->set;
        if (!rule_needs_own(spared_from) && !sets_overlap(spared_from, &part))
            doubt(parser, "all that follows \"except\" is taken away: to add cards, name them first");
    }
}

/* "Multiples of 3 or higher" is not about the rule's own card. */
static bool is_stray_comparative(const Group *left, const Group *right)
{
    return tokens_fit(right->start, "higher|lower &$") && !right->has_plain_noun &&
           !tokens_fit(left->start, "higher|lower");
}

bool parse_either(Parser *parser, const Rule *spared_from, Rule *set)
{
    Group left = {0}, right;
    *set = (Rule){0};
    for (Joint joint = JOINT_STOP; joint != JOINT_NONE; left = right) {
        if (!parse_group(parser, true, &right))
            return false;
        if (left.start && is_stray_comparative(&left, &right)) {
            parser->next = right.start;
            return refuse_here(parser);
        }
        if (left.start)
            doubt_the_joint(parser, &left, joint, &right);
        if (spared_from)
            doubt_the_exception(parser, spared_from, &right, !left.start);
        set_add(set, right.set);
        joint = sees_exception(parser) ? JOINT_NONE : take_joint(parser);
        if (joint != JOINT_NONE && parser->is_denial)
            take(parser, "no");
    }
    return true;
}
