#include "games/cantwin/tune/options.h"

#include "base/memory.h"

#include <math.h>

/* About how much of its wins, in logarithms, a card loses when one more rule names it. */
static const double HARM_OF_BEING_NAMED = 0.45;

enum { MOST_LOOKS = 400 };

/* How much each card deserves to be named by one more rule. */
typedef struct {
    double of[DECK_MOST_CARDS + 1];
} Deserts;

static Deserts deserts_of(const Outlook *outlook, const Brief *brief)
{
    const Goal *goal = brief->goal;
    Deserts deserts = {0};
    double shared = nobody_shortfall(outlook, brief) / 2;
    for (const Rates *rates = outlook->tables; rates < outlook->tables + goal->table_count; rates++)
        FOR_EACH_CARD (card, loot_all(&brief->deck->loot))
            deserts.of[card] += (rates->wins[card] + shared) / goal->table_count;
    return deserts;
}

/* A guess with no game played, in proportion to how far the sum of the squares of the deserts would fall. */
static double promise_of(CardSet old_bars, CardSet new_bars, const Deserts *deserts)
{
    double promise = 0;
    FOR_EACH_CARD (card, old_bars ^ new_bars)
        promise += 2 * (new_bars & CARD(card) ? deserts->of[card] : -deserts->of[card]) - HARM_OF_BEING_NAMED;
    return promise;
}

/* The most promising of a few phrases, or NULL. Easy ones, which come first in the book, are drawn more. */
static const Phrase *pick_phrase(const Phrasebook *book, const Loot *loot, Card card, const Deserts *deserts,
                                 Rng *rng)
{
    const Phrase *best = NULL;
    double best_promise = -INFINITY;
    for (int looks = 1 + rng_below(rng, 1 + rng_below(rng, MOST_LOOKS)); looks > 0; looks--) {
        const Phrase *phrase = &book->phrases[rng_below(rng, 1 + rng_below(rng, book->count))];
        double promise = promise_of(loot->bars[card], phrase_bars(phrase, loot, card), deserts);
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

static void add_if_new(Options *options, const Forecaster *forecaster, const Draft *draft, Card card,
                       const Phrase *phrase)
{
    for (int i = 0; i < options->count; i++)
        if (options->list[i].card == card && options->list[i].phrase == phrase)
            return;
    Draft changed = *draft;
    draft_put(&changed, forecaster->brief, card, phrase);
    if (phrase && names_the_same(&changed.loot, &forecaster->brief->deck->loot, card))
        return; /* the designer's own words will do */
    options->list[options->count++] = (Option){card, phrase, forecast_shift(forecaster, &changed)};
}

Options options_find(const Forecaster *forecaster, const Draft *draft, const Outlook *outlook, int count,
                     Watch watch, Rng *rng)
{
    const Brief *brief = forecaster->brief;
    CardSet all = loot_all(&draft->loot);
    CardSet free_cards = all & ~brief->goal->kept;
    Options options = {.list = allocate((size_t)(count + 3 * draft->loot.count) * sizeof(Option))};
    FOR_EACH_CARD (card, all)
        options.list[options.count++] = (Option){card, draft->phrase[card]};
    FOR_EACH_CARD (card, free_cards)
        add_if_new(&options, forecaster, draft, card, NULL);
    Deserts deserts = deserts_of(outlook, brief);
    for (; count > 0 && watch.proceed(watch.context, 0); count -= cards_count(free_cards))
        FOR_EACH_CARD (card, free_cards)
            add_if_new(&options, forecaster, draft, card,
                       pick_phrase(&brief->book, &draft->loot, card, &deserts, rng));
    return options;
}
