#include "cli/experiment.h"

#include <stdio.h>

enum {
    USUAL_GAMES = 10000,
    MOST_MOVE_CAP = MATCH_MOST_MOVES / 2,
    USUAL_PATIENCE = 10,
    MOST_PATIENCE = 24 * 60 * 60,
};

bool experiment_from_args(const Args *args, Experiment *experiment, Error *error)
{
    *experiment = (Experiment){
        .batch = {USUAL_SEED, .games = USUAL_GAMES}, .move_cap = USUAL_MOVE_CAP, .patience = USUAL_PATIENCE};
    Batch *batch = &experiment->batch;
    return args_count(args, "games", 1, BATCH_MOST_GAMES, &batch->games, error) &&
           args_count(args, "seed", 0, UINT64_MAX, &batch->seed, error) &&
           args_int(args, "threads", 1, BATCH_MOST_THREADS, &batch->threads, error) &&
           args_int(args, "move-cap", 1, MOST_MOVE_CAP, &experiment->move_cap, error) &&
           args_int(args, "bot-timeout", 1, MOST_PATIENCE, &experiment->patience, error) &&
           output_read_flags(args, &experiment->output, error) &&
           setup_from_args(args, &experiment->setup, error);
}

bool experiment_lineup(const Experiment *experiment, const char *list, Lineup *lineup, Error *error)
{
    return lineup_read(list, experiment->setup.game, experiment->patience, lineup, error) ||
           fail_at(error, "--bots");
}

bool lineup_sets_size(const Lineup *lineup)
{
    return lineup->count > 2;
}

bool experiment_trial(const Experiment *experiment, Lineup *lineup, Setup setup, Trial *trial, Error *error)
{
    if (!batch_check(&experiment->batch, &setup, error))
        return false;
    if (lineup->count > setup.players)
        return fail(error, "usage", "--bots names %d bots for %d seats", lineup->count, setup.players);
    *trial = lineup_trial(lineup, setup, experiment->move_cap);
    return true;
}

bool experiment_sole_trial(const Args *args, Experiment *experiment, Lineup *lineup, Trial *trial,
                           Error *error)
{
    if (!experiment_lineup(experiment, args_text(args, "bots", RANDOM_BOT.name), lineup, error))
        return false;
    if (!args_has(args, "players") && lineup_sets_size(lineup))
        experiment->setup.players = lineup->count;
    return experiment_trial(experiment, lineup, experiment->setup, trial, error);
}

void experiment_begin(Experiment *experiment, const char *unit)
{
    experiment->progress = progress_start(experiment->batch.games, unit);
    experiment->batch.watch = (Watch){progress_proceed, &experiment->progress};
}

void experiment_end(Experiment *experiment)
{
    Progress *progress = &experiment->progress;
    if (progress_end(progress))
        fprintf(stderr, "Interrupted after %s of %s %s.\n", word_count(progress->done).value,
                word_count(progress->total).value, progress->unit);
}

int experiment_status(const Experiment *experiment, int status)
{
    return status == EXIT_DONE && experiment->progress.done < experiment->progress.total ? EXIT_INTERRUPTED
                                                                                         : status;
}
