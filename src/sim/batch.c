#include "sim/batch.h"

#include "base/memory.h"
#include "os/threads.h"
#include "sim/outcome.h"

#include <inttypes.h>

/* A few milliseconds' work. The referee's games are handed out singly, since a bot may think for long. */
enum { KERNEL_LOT = 256 * KERNEL_BLOCK };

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
    int pot = match_pot(&match);
    match_free(&match);
    if (pot && batch->games > (uint64_t)(INT64_MAX / pot))
        return fail(error, "usage",
                    "the money would overflow: with a pot of %d, play at most %" PRId64 " games", pot,
                    INT64_MAX / pot);
    return true;
}

void counts_add(Counts *total, const Counts *part)
{
    total->games += part->games;
    total->nobody += part->nobody;
    total->no_deal += part->no_deal;
    for (Seat seat = 1; seat <= MOST_SEATS; seat++) {
        total->seat_wins[seat] += part->seat_wins[seat];
        total->seat_kept[seat] += part->seat_kept[seat];
    }
    for (int card = 1; card <= DECK_MOST_CARDS; card++)
        total->card_wins[card] += part->card_wins[card];
}

static uint64_t lot_size(const Run *run)
{
    return run->kernel_counts ? KERNEL_LOT : 1;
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

static Counts count_on_kernel(const Batch *batch, const Match *match, Lot lot)
{
    KernelBatch games = {&((const CantWin *)match->opening)->table, batch->seed, batch->path};
    KernelCounts found = {0};
    kernel_count(&games, lot.first, lot.count, &found);
    Counts counts = {.games = lot.count, .nobody = found.nobody};
    FOR_EACH_SEAT (seat, seats_all(match->players))
        counts.seat_wins[seat] = found.seat_wins[seat];
    FOR_EACH_CARD (card, loot_all(&match->deck->loot))
        counts.card_wins[card] = found.card_wins[card];
    return counts;
}

/* Called with the lock, which it lets go of while it plays. */
static bool play_lot(Run *run, Lot lot, Match *matches, Error *error)
{
    lock_release(&run->lock);
    if (run->kernel_counts) {
        Counts counts = count_on_kernel(run->batch, matches, lot);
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
    Counts *counts = context;
    Outcome outcome = outcome_of(match);
    counts->games++;
    counts->nobody += !outcome.winners;
    counts->no_deal += outcome.no_deal;
    FOR_EACH_SEAT (seat, outcome.winners) {
        counts->seat_wins[seat]++;
        counts->seat_kept[seat] += (uint64_t)outcome.kept[seat];
    }
    FOR_EACH_CARD (card, outcome.winning_cards)
        counts->card_wins[card]++;
}

bool batch_count(const Batch *batch, const Trial *trial, Counts *counts, Error *error)
{
    *counts = (Counts){0};
    if (trial_suits_kernel(trial))
        return run_on_threads(&(Run){batch, trial, 1, .kernel_counts = counts, .error = error});
    return batch_observe(batch, trial, 1, (Observer){count_game, counts}, error);
}
