#include "games/cantwin/tune/draft.h"

#include <math.h>

/* Costs are in the unit of the logarithm of the ratio: a change must make the ratio 1.5% better to be worth
 * it, and more if it is hard to read. */
static const double COST_OF_A_CHANGE = 0.015;
static const double COST_OF_EFFORT = 0.012;
static const double COST_OF_TWO_ALIKE = 0.003;
static const double COST_OF_TWINS = 0.05;
/* For a rule that named the whole deck, since a game in which few cards survive is dull. */
static const double COST_OF_NAMING = 0.1;
static const double COST_OF_AN_IDLE_RULE = 0.2;
static const double COST_OF_NOBODY = 2;

/* Aim inside the goal, so that other seeds meet it too. */
static const double SHARE_OF_RATIO_AIMED_AT = 0.8;
static const double SHARE_OF_RANGE_SHUNNED = 0.15;

static double log_odds(double share)
{
    return log(share / (1 - share));
}

bool tuning_make(Tuning *tuning, Deck *deck, const Goal *goal, Rng *rng, Error *error)
{
    double margin = SHARE_OF_RANGE_SHUNNED * (goal->most_nobody - goal->least_nobody);
    *tuning = (Tuning){
        .deck = deck,
        .goal = goal,
        .spread_aimed_at = SHARE_OF_RATIO_AIMED_AT * log(goal->ratio),
        .least_nobody = goal->least_nobody > 0 ? log_odds(goal->least_nobody + margin) : -INFINITY,
        .most_nobody = goal->most_nobody < 1 ? log_odds(goal->most_nobody - margin) : INFINITY,
    };
    for (int table = 0; table < goal->table_count; table++) {
        CantWin game;
        if (!game_start(&(Setup){&cantwin_game, goal->players[table], goal->options, deck}, &game, error))
            return false;
        tuning->tables[table] = game.table;
    }
    tuning->book = phrasebook_make(&deck->loot, goal->keeps_kinds, rng);
    FOR_EACH_CARD (card, loot_all(&deck->loot)) {
        Rule rule;
        if (!rule_parse(deck->cards[card].rule, &rule, error))
            return false;
        tuning->kind[card] = rule.terms[0].kind;
        tuning->choices[card] =
            goal->keeps_kinds ? phrasebook_chapter(&tuning->book, shape_of(&rule)) : tuning->book;
    }
    return true;
}

Rates rates_of(const Loot *loot, const uint64_t *card_wins, uint64_t nobody, uint64_t games)
{
    /* One more win each keeps a card that never won within reach. */
    Rates rates = {.nobody = log_odds(((double)nobody + 1) / ((double)games + 2))};
    double mean = 0;
    FOR_EACH_CARD (card, loot_all(loot)) {
        rates.wins[card] = log((double)card_wins[card] + 1);
        mean += rates.wins[card] / loot->count;
    }
    FOR_EACH_CARD (card, loot_all(loot))
        rates.wins[card] -= mean;
    return rates;
}

void balance_add(Balance *sum, const Balance *part, double times, const Tuning *tuning)
{
    int count = tuning->deck->loot.count;
    for (int table = 0; table < tuning->goal->table_count; table++) {
        sum->tables[table].nobody += times * part->tables[table].nobody;
        for (int card = 1; card <= count; card++)
            sum->tables[table].wins[card] += times * part->tables[table].wins[card];
    }
}

void draft_put(Draft *draft, const Tuning *tuning, Card card, const Phrase *phrase)
{
    const Loot *own = &tuning->deck->loot;
    Phrase own_rule = {.named = own->bars[card],
                       .highest = own->name_highest & CARD(card),
                       .lowest = own->name_lowest & CARD(card)};
    draft->phrase[card] = phrase;
    phrase_put(phrase ? phrase : &own_rule, &draft->loot, card);
}

CardSet draft_difference(const Draft *a, const Draft *b)
{
    CardSet different = 0;
    FOR_EACH_CARD (card, loot_all(&a->loot))
        if (a->phrase[card] != b->phrase[card])
            different |= CARD(card);
    return different;
}

Deck *draft_deck(const Draft *draft, const Tuning *tuning)
{
    CardText cards[DECK_MOST_CARDS];
    FOR_EACH_CARD (card, loot_all(&draft->loot)) {
        cards[card - 1] = tuning->deck->cards[card];
        if (!draft->phrase[card])
            continue;
        cards[card - 1].rule = draft->phrase[card]->text;
        cards[card - 1].text = NULL; /* it told of the old rule */
    }
    Error cannot_happen;
    return deck_make(cards, draft->loot.count, &cannot_happen);
}

static int ranks_of(const Loot *loot, Card card)
{
    return !!(loot->name_highest & CARD(card)) + 2 * !!(loot->name_lowest & CARD(card));
}

static bool are_twins(const Loot *loot, Card a, Card b)
{
    return ((loot->bars[a] ^ loot->bars[b]) & ~(CARD(a) | CARD(b))) == 0 &&
           ranks_of(loot, a) == ranks_of(loot, b);
}

/* The share of the other cards in a turn that this one knocks out. A rank hits about one in five. */
static double reach_of(const Loot *loot, Card card)
{
    return (double)cards_count(loot->bars[card]) / loot->count +
           0.2 * cards_count((CardSet)ranks_of(loot, card));
}

double cost_of_wording(const Draft *draft, const Tuning *tuning)
{
    const Loot *loot = &draft->loot;
    int seen_of_kind[TERM_KIND_COUNT] = {0};
    double cost = 0;
    FOR_EACH_CARD (card, loot_all(loot)) {
        const Phrase *phrase = draft->phrase[card];
        if (phrase)
            cost += COST_OF_A_CHANGE + COST_OF_EFFORT * phrase->effort;
        cost += COST_OF_NAMING * reach_of(loot, card);
        if (!loot->bars[card] && !ranks_of(loot, card))
            cost += COST_OF_AN_IDLE_RULE;
        cost += COST_OF_TWO_ALIKE * seen_of_kind[phrase ? phrase->kind : tuning->kind[card]]++;
        for (Card earlier = 1; earlier < card; earlier++)
            if ((phrase || draft->phrase[earlier]) && are_twins(loot, earlier, card))
                cost += COST_OF_TWINS;
    }
    return cost;
}

/* Close to the logarithm of the best card's wins over the worst's. But every card has a say in it, so that
 * mending the second worst is progress too, and one card's luck counts for less. */
static double spread(const Rates *rates, const Loot *loot)
{
    double above = 0;
    double below = 0;
    for (int card = 1; card <= loot->count; card++) {
        double cube = rates->wins[card] * rates->wins[card] * rates->wins[card];
        double size = fabs(rates->wins[card]);
        above += cube * (rates->wins[card] + size) / 2;
        below += cube * (rates->wins[card] - size) / 2;
    }
    return 0.85 * (sqrt(sqrt(above)) + sqrt(sqrt(below)));
}

double nobody_shortfall(const Balance *balance, const Tuning *tuning)
{
    double mean = 0;
    for (int table = 0; table < tuning->goal->table_count; table++)
        mean += balance->tables[table].nobody;
    mean /= tuning->goal->table_count;
    return fmin(fmax(mean, tuning->least_nobody), tuning->most_nobody) - mean;
}

double cost_of_play(const Balance *balance, const Tuning *tuning)
{
    const Goal *goal = tuning->goal;
    double cost = 0;
    for (const Rates *rates = balance->tables; rates < balance->tables + goal->table_count; rates++)
        cost += fmax(spread(rates, &tuning->deck->loot) - tuning->spread_aimed_at, 0);
    return cost / goal->table_count + COST_OF_NOBODY * fabs(nobody_shortfall(balance, tuning));
}
