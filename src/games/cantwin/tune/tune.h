/* Searches for rules that balance a deck of You Can't Win. The result follows from the deck, the goal, the
 * seed and the budget, and never from the threads or the clock. Nothing here prints. */
#pragma once

#include "games/cantwin/rules/cantwin.h"
#include "sim/batch.h"

enum { GOAL_MOST_TABLES = CANTWIN_MOST_SEATS - CANTWIN_LEAST_SEATS + 1 };

typedef struct {
    int table_count;
    int players[GOAL_MOST_TABLES];
    double ratio;                     /* of the best card's wins to the worst's: so much is good enough */
    double least_nobody, most_nobody; /* the share of games that nobody wins, over all the tables */
    CardSet kept;                     /* their rules stay as they are */
    bool keeps_kinds;                 /* "Multiples of 3" may only become other multiples */
    const json_t *options;            /* the game's; or NULL */
    const Bot *bot;                   /* in every seat */
} Goal;

/* How a deck does at each of the goal's tables. */
typedef struct {
    Counts tables[GOAL_MOST_TABLES];
} Figures;

/* The best deck so far. It only borrows. */
typedef struct {
    const Deck *deck;
    int changes;
    const Figures *figures;
} Better;

typedef struct {
    uint64_t seed;
    uint64_t games; /* the most that the goal's bots play in the search */
    int threads;
    Watch watch; /* hears of those games; when it stops the search, the best deck so far is the result */
    /* Hears of each deck that is the best so far, with the watch's context; or NULL. */
    void (*on_better)(void *context, const Better *better);
} Budget;

/* A budget that suits the deck. A larger deck's games take far longer to think through, so it gets fewer. */
uint64_t tune_usual_games(const Deck *deck);

/* The best deck found, with the same numbers and names; it may have no change. The caller releases it.
 * Its games all have seeds above INT64_MAX, so a measure with any lower seed is free of their luck. */
Deck *tune_search(Deck *deck, const Goal *goal, const Budget *budget, Error *error);

/* Plays the batch at each table, and adds to `figures`. */
bool tune_measure(Deck *deck, const Goal *goal, const Batch *batch, Figures *figures, Error *error);
