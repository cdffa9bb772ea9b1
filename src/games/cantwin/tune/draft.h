/* A deck as the search changes it, and what it costs: the search looks for the draft that costs least. */
#pragma once

#include "games/cantwin/tune/phrasebook.h"
#include "games/cantwin/tune/tune.h"

/* What a search starts from. It never changes. */
typedef struct {
    const Deck *deck;
    const Goal *goal;
    CantWinTable tables[GOAL_MOST_TABLES];             /* before the deal */
    double spread_aimed_at, least_nobody, most_nobody; /* the goal less a margin, as in Rates */
    Phrasebook book;
    Phrasebook choices[DECK_MOST_CARDS + 1]; /* the part of it that each card may take from */
    TermKind kind[DECK_MOST_CARDS + 1];      /* of each card's own rule */
} Tuning;

/* Borrows the deck and the goal. The caller frees the book. */
bool tuning_make(Tuning *tuning, Deck *deck, const Goal *goal, Rng *rng, Error *error);

typedef struct {
    Loot loot;
    const Phrase *phrase[DECK_MOST_CARDS + 1]; /* NULL where a card has its own rule */
} Draft;

/* How a deck does at one table, in logarithms, where what a change does is nearly a sum. */
typedef struct {
    double wins[DECK_MOST_CARDS + 1]; /* each card's, less the mean of them all */
    double nobody;                    /* the odds that nobody wins */
} Rates;

/* How it does at each of the goal's tables. */
typedef struct {
    Rates tables[GOAL_MOST_TABLES];
} Balance;

Rates rates_of(const Loot *loot, const uint64_t *card_wins, uint64_t nobody, uint64_t games);

void balance_add(Balance *sum, const Balance *part, double times, const Tuning *tuning);

/* With NULL, the card gets its own rule back. */
void draft_put(Draft *draft, const Tuning *tuning, Card card, const Phrase *phrase);

/* The cards whose rules differ. */
CardSet draft_difference(const Draft *a, const Draft *b);

/* A new deck, which the caller releases. */
Deck *draft_deck(const Draft *draft, const Tuning *tuning);

/* For changed cards, for rules that are hard to apply, alike, sweeping or idle. */
double cost_of_wording(const Draft *draft, const Tuning *tuning);

/* For unequal cards and for too many or too few games with no winner. It is 0 once the goal is well met. */
double cost_of_play(const Balance *balance, const Tuning *tuning);

/* How far the odds of no winner must rise (or fall) for the tables' mean to be inside the range. */
double nobody_shortfall(const Balance *balance, const Tuning *tuning);
