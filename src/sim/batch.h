/* Plays a run of a trial's games on threads, in constant memory. The results depend on the trial, the seed
 * and the games' numbers, and never on the threads, the processor or the clock. Nothing here prints. */
#pragma once

#include "sim/kernel.h"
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

/* Refuses a batch whose numbers or sums would overflow. */
bool batch_check(const Batch *batch, const Setup *setup, Error *error);

/* Sets `counts`. It has fewer games than asked for if the watch stopped the batch. */
bool batch_count(const Batch *batch, const Trial *trial, Counts *counts, Error *error);

/* Sees game `number` as each trial played it, from one thread at a time and in no set order: so that the
 * order can't show, sum whole numbers only. */
typedef struct {
    void (*see)(void *context, uint64_t number, const Match *matches);
    void *context;
} Observer;

/* Plays each game of the batch in all `trial_count` trials, side by side on the same deal. */
bool batch_observe(const Batch *batch, const Trial *trials, int trial_count, Observer observer, Error *error);
