#include "games/cantwin/tune/candidates.h"

#include "base/memory.h"

#include <math.h>

/* About how much of its wins, in logarithms, a card loses when one more rule names it. */
static const double HARM_OF_BEING_NAMED = 0.45;

enum { MOST_LOOKS = 400 };

/* How far each card wins more than it should, in logarithms. Such a card is worth naming in one more rule. */
typedef struct {
    double of[DECK_MOST_CARDS + 1];
} ExcessWins;

static ExcessWins excess_of(const Balance *balance, const Tuning *tuning)
{
    const Goal *goal = tuning->goal;
    ExcessWins excess = {0};
    double shared = nobody_shortfall(balance, tuning) / 2;
    for (const Rates *rates = balance->tables; rates < balance->tables + goal->table_count; rates++)
        FOR_EACH_CARD (card, loot_all(&tuning->deck->loot))
            excess.of[card] += (rates->wins[card] + shared) / goal->table_count;
    return excess;
}

/* A guess with no game played, in proportion to how far the sum of the squares of the excess wins would fall.
 */
static double promise_of(CardSet old_bars, CardSet new_bars, const ExcessWins *excess)
{
    double promise = 0;
    FOR_EACH_CARD (card, old_bars ^ new_bars)
        promise += 2 * (new_bars & CARD(card) ? excess->of[card] : -excess->of[card]) - HARM_OF_BEING_NAMED;
    return promise;
}

/* The most promising of a few phrases, or NULL. Easy ones, which come first in the book, are drawn more. */
static const Phrase *pick_phrase(const Phrasebook *book, const Loot *loot, Card card,
                                 const ExcessWins *excess, Rng *rng)
{
    const Phrase *best = NULL;
    double best_promise = -INFINITY;
    for (int looks = 1 + rng_below(rng, 1 + rng_below(rng, MOST_LOOKS)); looks > 0 && book->count > 0;
         looks--) {
        const Phrase *phrase = &book->phrases[rng_below(rng, 1 + rng_below(rng, book->count))];
        double promise = promise_of(loot->bars[card], phrase_bars(phrase, loot, card), excess);
        if (promise > best_promise && phrase_suits(phrase, loot, card)) {
            best_promise = promise;
            best = phrase;
        }
    }
    return best;
}

static bool names_the_same(const Loot *a, const Loot *b, Card card)
{
    CardSet other_ranks = (a->name_highest ^ b->name_highest) | (a->name_lowest ^ b->name_lowest);
    return a->bars[card] == b->bars[card] && !(other_ranks & CARD(card));
}

static void add_if_new(Candidates *candidates, const Forecaster *forecaster, const Draft *draft, Card card,
                       const Phrase *phrase)
{
    for (int i = 0; i < candidates->count; i++)
        if (candidates->list[i].card == card && candidates->list[i].phrase == phrase)
            return;
    Draft changed = *draft;
    draft_put(&changed, forecaster->tuning, card, phrase);
    if (phrase && names_the_same(&changed.loot, &forecaster->tuning->deck->loot, card))
        return; /* the designer's own words will do */
    candidates->list[candidates->count++] = (Candidate){card, phrase, forecast_shift(forecaster, &changed)};
}

Candidates candidates_find(const Forecaster *forecaster, const Draft *draft, const Balance *balance,
                           int count, Watch watch, Rng *rng)
{
    const Tuning *tuning = forecaster->tuning;
    CardSet all = loot_all(&draft->loot);
    CardSet free_cards = all & ~tuning->goal->kept;
    Candidates candidates = {.list = allocate((size_t)(count + 3 * draft->loot.count) * sizeof(Candidate))};
    FOR_EACH_CARD (card, all)
        candidates.list[candidates.count++] = (Candidate){card, draft->phrase[card]};
    FOR_EACH_CARD (card, free_cards)
        add_if_new(&candidates, forecaster, draft, card, NULL);
    ExcessWins excess = excess_of(balance, tuning);
    for (; count > 0 && watch.proceed(watch.context, 0); count -= cards_count(free_cards))
        FOR_EACH_CARD (card, free_cards)
            add_if_new(&candidates, forecaster, draft, card,
                       pick_phrase(&tuning->choices[card], &draft->loot, card, &excess, rng));
    return candidates;
}
