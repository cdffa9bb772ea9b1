#include "sim/batch.h"

#include "base/memory.h"
#include "os/threads.h"

#include <inttypes.h>

/* What the threads share. Lots are handed out in order and always finished, so the games leave no gap. */
typedef struct {
    const Batch *batch;
    const Trial *trials;
    int trial_count;
    Observer observer;
    Counts *kernel_counts; /* set when the kernel plays, and the observer sees nothing */

    Lock lock; /* of all below, and of calls to the observer and the watch */
    uint64_t next, end;
    bool stopped, failed;
    Error *error;
} Run;

typedef struct {
    uint64_t first, count;
} Lot;

bool batch_check(const Batch *batch, const Setup *setup, Error *error)
{
    if (batch->games > BATCH_MOST_GAMES)
        return fail(error, "usage", "a batch has at most %" PRIu64 " games", BATCH_MOST_GAMES);
    if (batch->first > BATCH_MOST_END - batch->games)
        return fail(error, "usage",
                    "the games' numbers would overflow: first + games must be at most %" PRIu64,
                    BATCH_MOST_END);
    Match match;
    if (!match_start(&match, setup, error))
        return false;
    int pot = setup->game->for_money ? (int)match_measure(&match, NO_SEAT, MEASURE_POT) : 0;
    match_free(&match);
    if (pot && batch->games > (uint64_t)(INT64_MAX / pot))
        return fail(error, "usage",
                    "the money would overflow: with a pot of %d, play at most %" PRId64 " games", pot,
                    INT64_MAX / pot);
    return true;
}

/* The referee's games are handed out singly, since a bot may think for long. */
static uint64_t lot_size(const Run *run)
{
    return run->kernel_counts ? run->trials->setup.game->kernel->lot : 1;
}

/* Empty when there is no more to do. */
static Lot take_lot(Run *run)
{
    uint64_t to_boundary = lot_size(run) - run->next % lot_size(run);
    uint64_t left = run->stopped ? 0 : run->end - run->next;
    Lot lot = {run->next, to_boundary < left ? to_boundary : left};
    run->next += lot.count;
    return lot;
}

/* Called with the lock, which it lets go of while it plays. */
static bool play_lot(Run *run, Lot lot, Match *matches, Error *error)
{
    lock_release(&run->lock);
    if (run->kernel_counts) {
        Counts counts = {.games = lot.count};
        matches->game->kernel->count(matches, run->batch->seed, run->batch->path, lot.first, lot.count,
                                     &counts);
        lock_take(&run->lock);
        counts_add(run->kernel_counts, &counts);
        return true;
    }
    bool played = true;
    for (int i = 0; played && i < run->trial_count; i++)
        played = trial_play(&run->trials[i], run->batch->seed, lot.first, &matches[i], error);
    lock_take(&run->lock);
    if (played)
        run->observer.see(run->observer.context, lot.first, matches);
    return played;
}

static void work(void *shared)
{
    Run *run = shared;
    const Watch *watch = &run->batch->watch;
    Match *matches = allocate((size_t)run->trial_count * sizeof *matches);
    Error error;
    bool well = true;
    for (int i = 0; well && i < run->trial_count; i++)
        well = match_start(&matches[i], &run->trials[i].setup, &error);

    lock_take(&run->lock);
    for (Lot lot; well && (lot = take_lot(run)).count;) {
        well = play_lot(run, lot, matches, &error);
        if (well && watch->proceed && !watch->proceed(watch->context, lot.count))
            run->stopped = true;
    }
    if (!well) {
        run->stopped = run->failed = true;
        *run->error = error;
    }
    lock_release(&run->lock);

    for (int i = 0; i < run->trial_count; i++)
        match_free(&matches[i]);
    free(matches);
}

static int thread_count(const Run *run)
{
    for (int i = 0; i < run->trial_count; i++)
        FOR_EACH_SEAT (seat, seats_all(run->trials[i].setup.players))
            if (run->trials[i].seats[seat].program)
                return 1;
    int wanted = run->batch->threads ? run->batch->threads : processor_count();
    uint64_t lots = run->batch->games / lot_size(run) + 1;
    return lots < (uint64_t)wanted ? (int)lots : wanted;
}

static bool run_on_threads(Run *run)
{
    run->next = run->batch->first;
    run->end = run->batch->first + run->batch->games;
    lock_open(&run->lock);
    int others = thread_count(run) - 1;
    Thread threads[BATCH_MOST_THREADS];
    int started = 0;
    /* If the system refuses a thread, fewer do the same work. */
    while (started < others && started < COUNT_OF(threads) && thread_start(&threads[started], work, run))
        started++;
    work(run);
    while (started > 0)
        thread_join(&threads[--started]);
    lock_close(&run->lock);
    return !run->failed;
}

bool batch_observe(const Batch *batch, const Trial *trials, int trial_count, Observer observer, Error *error)
{
    return run_on_threads(&(Run){batch, trials, trial_count, observer, .error = error});
}

static void count_game(void *context, uint64_t number, const Match *match)
{
    (void)number;
    counts_add_game(context, match);
}

bool batch_count(const Batch *batch, const Trial *trial, Counts *counts, Error *error)
{
    *counts = (Counts){0};
    if (trial_suits_kernel(trial))
        return run_on_threads(&(Run){batch, trial, 1, .kernel_counts = counts, .error = error});
    return batch_observe(batch, trial, 1, (Observer){count_game, counts}, error);
}
