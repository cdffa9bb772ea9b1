#include "deck/language/parser.h"
#include "deck/language/synonyms.h"

#include <string.h>

/* How the sentence opens, and what it says of the cards in it. */
typedef enum { OPENING_PLAIN, OPENING_ONLY, OPENING_NO } Opening;
typedef enum { VERDICT_NONE, VERDICT_LOSE, VERDICT_WIN } Verdict;

static Verdict take_verdict(Parser *parser)
{
    if (take(parser, "LOSE"))
        return VERDICT_LOSE;
    return take(parser, "WIN") ? VERDICT_WIN : VERDICT_NONE;
}

static bool refuse_last(Parser *parser)
{
    parser->next--;
    return refuse_here(parser);
}

/* "All cards", "no number" or "numbers except 7", with no term at all. */
static bool means_everything(Parser *parser, bool needs_no_noun)
{
    unsigned lead = parser->next->lead;
    bool is_excepted = sees_exception(parser) || sees(parser, "LOSE|WIN ,? except|but");
    if (!sees(parser, "&$|(") || sees(parser, "that|and|or"))
        return false;
    if (lead & LEAD_EVERY_OTHER)
        doubt(parser, "for every second card, write \"odd\" or \"even\"; for all, write \"all other cards\"");
    return lead & LEAD_ALL || (needs_no_noun && (is_excepted || lead & LEAD_NOUN || parser->is_denial)) ||
           (is_excepted && lead & LEAD_NOUN);
}

static bool parse_exception(Parser *parser, Rule *rule)
{
    take(parser, ",|;|.|(? and?");
    const Token *word = parser->next++;
    bool has_divisor =
        rule_has(rule, TERM_MULTIPLE) || rule_has(rule, TERM_ENDING) || rule_has(rule, TERM_CONTAINING);
    if (has_divisor && tokens_fit(word, "except|not # !digit") && token_was(word, "but|not"))
        doubt(parser,
              "%d is taken as one card: if it is a divisor or a digit, say so again, as in \"multiples of 2 "
              "but not multiples of 4\"",
              word[1].number);
    if (rule->term_count > 0 && rule->terms[rule->term_count - 1].excepted && tokens_fit(word, "except|but"))
        doubt(parser, "each \"except\" takes cards away: to put one back, say the rule without it");
    if (token_was(word, "minus") && tokens_fit(word + 1, "#"))
        doubt(parser, "a rule can't do sums: to take a card away, write \"except\"");
    Rule spared;
    parser->may_name_itself = true;
    if (!parse_either(parser, rule, &spared))
        return false;
    set_take_away(rule, spared);
    return true;
}

/* What follows the first cards: exceptions, the verdict, and further cards that cannot win. */
static bool parse_rest(Parser *parser, Rule *rule, Verdict *verdict, bool *has_exception)
{
    bool is_excepting = false, is_closed = false;
    while (parser->next->word[0]) {
        bool was_closed = is_closed;
        Rule more;
        is_closed = true;
        if (is_excepting && take(parser, ")"))
            continue;
        if (is_excepting && *verdict == VERDICT_LOSE && (take(parser, "WIN") || take(parser, "can")))
            continue;
        if (sees(parser, "LOSE|WIN")) {
            Verdict said = take_verdict(parser);
            if (*verdict != VERDICT_NONE && (said != *verdict || is_excepting))
                return refuse_last(parser);
            *verdict = said;
            is_excepting = false;
        } else if (sees_exception(parser)) {
            *has_exception = is_excepting = true;
            is_closed = false;
            if (!parse_exception(parser, rule))
                return false;
        } else if (was_closed && sees(parser, "that is") && !*has_exception) {
            if (!parse_either(parser, NULL, &more))
                return false;
            set_narrow(rule, more);
        } else if (was_closed && (*verdict != VERDICT_WIN || parser->is_denial) &&
                   take(parser, ",|;|.? ;|and|or?")) {
            is_excepting = is_closed = false;
            take(parser, parser->is_denial ? "no" : "");
            if (!parse_either(parser, NULL, &more))
                return false;
            set_add(rule, more);
        } else {
            return refuse_here(parser);
        }
    }
    return true;
}

static bool check_ranks(const Rule *rule, bool has_exception, Error *error)
{
    for (int i = 0; i < rule->term_count; i++) {
        const Term *term = &rule->terms[i];
        if (term->kind != TERM_HIGHEST && term->kind != TERM_LOWEST)
            continue;
        const char *rank = term->kind == TERM_HIGHEST ? "highest" : "lowest";
        if (term->narrows || (i + 1 < rule->term_count && term[1].narrows))
            return fail(error, "bad_rule",
                        "\"%s\" can't be narrowed, so " NOT_SUPPORTED
                        "; join it to the rest with \"and\", or " USE_THE_TEXT_COLUMN,
                        rank);
        if (has_exception || term->excepted || term->negated)
            return fail(
                error, "bad_rule",
                "\"%s\" can't be used together with \"except\", \"not\" or \"only\", so " NOT_SUPPORTED
                "; " USE_THE_TEXT_COLUMN,
                rank);
    }
    return true;
}

static Opening take_opening(Parser *parser, Verdict *verdict)
{
    bool is_only = take(parser, "only");
    /* "You cannot win with ...", "cards that cannot win: ...". "All cards cannot win" has its subject
     * already.
     */
    if (!(parser->next->lead & LEAD_ALL) &&
        (sees(parser, "that? LOSE is? :? !$") || sees(parser, "that? LOSE that") ||
         (!(parser->next->lead & LEAD_NOUN) && sees(parser, "LOSE except")) ||
         (is_only && sees(parser, "WIN")))) {
        take(parser, "that");
        *verdict = take_verdict(parser);
        take(parser, "is? :?");
    }
    if (is_only)
        return OPENING_ONLY;
    parser->is_denial = *verdict == VERDICT_NONE && take(parser, "no|nothing|neither of?");
    return parser->is_denial ? OPENING_NO : OPENING_PLAIN;
}

/* Turns what the sentence is about into what it names. */
static bool apply_verdict(Parser *parser, Opening opening, Verdict verdict, bool is_about_all, Rule *rule)
{
    if (opening == OPENING_NO && verdict == VERDICT_LOSE)
        return fail(parser->error, "bad_rule",
                    "the rule says \"no\" twice; write \"no ... can win\" or \"... cannot win\"");
    if (verdict == VERDICT_NONE && opening == OPENING_ONLY)
        doubt(parser,
              "if these are the only cards that can win, add \"can win\"; if not, leave out \"only\"");
    if (verdict == VERDICT_NONE && opening == OPENING_NO && is_about_all)
        doubt(parser, "add \"can win\", or name the cards that can't");
    if (verdict == VERDICT_WIN && opening == OPENING_PLAIN && !is_about_all)
        return fail(parser->error, "bad_rule",
                    "the rule says which cards win, and " NOT_SUPPORTED
                    "; start it with \"only\", or " USE_THE_TEXT_COLUMN);
    if (verdict == VERDICT_WIN && opening != OPENING_NO)
        *rule = set_inverted(rule);
    rule->is_sentence = verdict != VERDICT_NONE || opening == OPENING_NO;
    return true;
}

static bool says_nothing(const Token *tokens)
{
    int length = tokens_match(tokens, "LOSE? nothing|no|- LOSE?");
    return length > 0 && !tokens[length].word[0] && !(tokens->lead & LEAD_PLAYER);
}

static bool parse_tokens(Parser *parser, Rule *rule)
{
    bool is_about_players = parser->next->lead & LEAD_PLAYER, has_exception = false;
    Verdict verdict = VERDICT_NONE;
    Opening opening = take_opening(parser, &verdict);
    /* "Unless it is odd, it cannot win". */
    bool is_about_all = (sees(parser, "except that") && token_was(parser->next, "unless")) ||
                        means_everything(parser, opening == OPENING_NO || verdict != VERDICT_NONE);
    parser->may_name_itself = opening == OPENING_ONLY;
    *rule = set_of_everything();
    if (!is_about_all && !parse_either(parser, NULL, rule))
        return false;
    if (opening == OPENING_PLAIN && take(parser, "only|alone"))
        opening = OPENING_ONLY;
    if (!parse_rest(parser, rule, &verdict, &has_exception) ||
        !apply_verdict(parser, opening, verdict, is_about_all, rule))
        return false;
    if (rule->overflowed)
        return fail(parser->error, "bad_rule", "a rule can have at most %d parts and %d numbers",
                    RULE_MOST_TERMS, RULE_MOST_VALUES);
    /* "Players with two cards" is not about the 2. */
    if (is_about_players && parser->doubt[0])
        return fail(parser->error, "bad_rule",
                    NOT_SUPPORTED ": a rule names cards, not players; " USE_THE_TEXT_COLUMN);
    return check_ranks(rule, has_exception, parser->error);
}

bool parse_sentence(const char *text, Rule *rule, Error *error)
{
    Token tokens[RULE_MOST_TOKENS + 1];
    *rule = (Rule){0};
    if (!tokens_read(text, tokens, error))
        return false;
    if (!tokens[0].word[0])
        return true;
    for (const Token *token = tokens; token->word[0]; token++)
        if (tokens_spell_a_large_number(token) ||
            tokens_fit(token, "thirty|forty|fifty|sixty|seventy|eighty|ninety|hundred|thousand"))
            return fail(error, "bad_rule", "write a number above twenty in digits, as in 21");
    synonyms_replace(tokens);
    if (says_nothing(tokens))
        return true;
    const Token *subject = tokens + tokens_match(tokens, "LOSE?");
    if (!subject->word[0] && !(tokens->lead & LEAD_ALL) && !(subject->lead & LEAD_ALL))
        return fail(error, "bad_rule",
                    "the rule names no cards, or " NOT_SUPPORTED
                    "; for none, write \"nothing\", or " USE_THE_TEXT_COLUMN);
    Parser parser = {tokens, error};
    bool parsed = parse_tokens(&parser, rule);
    memcpy(rule->doubt, parser.doubt, sizeof rule->doubt);
    return parsed;
}
