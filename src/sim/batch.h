/* Plays a run of a trial's games on threads, in constant memory. The results depend on the trial, the seed
 * and the games' numbers, and never on the threads, the processor or the clock. Nothing here prints. */
#pragma once

#include "games/cantwin/kernel/kernel.h"
#include "sim/trial.h"

#define BATCH_MOST_GAMES UINT64_C(1000000000000000) /* a count that any JSON reader holds exactly */
#define BATCH_MOST_END ((uint64_t)INT64_MAX)        /* of `first` + `games` */
enum { BATCH_MOST_THREADS = 1024, USUAL_SEED = 1 };

/* Hears of each lot of games as it is finished, from one thread at a time. Once `proceed` has returned false
 * the games in hand are finished and no more are begun, so those played still run from `first` with no gap.
 */
typedef struct {
    bool (*proceed)(void *context, uint64_t more_games); /* or NULL */
    void *context;
} Watch;

typedef struct {
    uint64_t seed, first, games;
    /* 0 for one on each processor. With 1 the caller's thread does it all, as it does whenever an `exec:` bot
     * plays: such a bot may remember, so it meets the games in their order. */
    int threads;
    Watch watch;
    KernelPath path;
} Batch;

typedef struct {
    uint64_t games;                          /* fewer than asked for if the watch stopped the batch */
    uint64_t nobody;                         /* games with no winner, the next included */
    uint64_t no_deal;                        /* unfinished, or out of time */
    uint64_t seat_wins[MOST_SEATS + 1];      /* a shared win counts for each winner */
    uint64_t seat_kept[MOST_SEATS + 1];      /* money, in The Robbery */
    uint64_t card_wins[DECK_MOST_CARDS + 1]; /* by the card on top, in You Can't Win */
} Counts;

/* Refuses a batch whose numbers or sums would overflow. */
bool batch_check(const Batch *batch, const Setup *setup, Error *error);

void counts_add(Counts *total, const Counts *part);

/* Sets `counts`. A table of `random` bots at You Can't Win runs on the kernel. */
bool batch_count(const Batch *batch, const Trial *trial, Counts *counts, Error *error);

/* Sees game `number` as each trial played it, from one thread at a time and in no set order: so that the
 * order can't show, sum whole numbers only. */
typedef struct {
    void (*see)(void *context, uint64_t number, const Match *matches);
    void *context;
} Observer;

/* Plays each game of the batch in all `trial_count` trials, side by side on the same deal. */
bool batch_observe(const Batch *batch, const Trial *trials, int trial_count, Observer observer, Error *error);
