#include "sim/arena.h"
#include "cli/experiment.h"

static bool read_trial(const Args *args, Experiment *experiment, Lineup *lineup, Trial *trial, Error *error)
{
    if (!args_has(args, "bots"))
        return fail(error, "usage", "name the bots to compare, as in --bots normal,easy");
    return experiment_sole_trial(args, experiment, lineup, trial, error);
}

static int compare(const Args *args, Experiment *experiment, const Trial *trial)
{
    Error error;
    Report results = {0};
    uint64_t games_in_a_deal = (uint64_t)trial->setup.players;
    experiment->batch.games = (experiment->batch.games + games_in_a_deal - 1) / games_in_a_deal;
    experiment_begin(experiment, "deals");
    bool played = arena_report(&experiment->batch, trial, &results, &error);
    experiment_end(experiment);
    return experiment_status(experiment, played ? output_report(args, &experiment->output, &results)
                                                : report(args, &error));
}

static int run(const Args *args)
{
    Error error;
    Experiment experiment;
    Lineup lineup = {0};
    Trial trial;
    bool ready = experiment_from_args(args, &experiment, &error) &&
                 read_trial(args, &experiment, &lineup, &trial, &error);
    int status = ready ? compare(args, &experiment, &trial) : report(args, &error);
    lineup_free(&lineup);
    setup_release(&experiment.setup);
    return status;
}

const Command arena_command = {
    .name = "arena",
    .operands = "GAME",
    .summary = "Find out which bot is better",
    .details =
        "Each deal is played once for every rotation of the seats, so all bots hold the same hands. Seats "
        "with the same bot are counted together. Ctrl-C prints what is done.",
    .flags =
        (const Flag[]){
            {"bots", 0, "NAME,...", "the bots in order; the last fills the table"},
            FLAG_PLAYERS,
            {"games", 0, "N", "how many games to play, rounded up to whole deals (default 10000)"},
            FLAG_DECK,
            FLAG_OPTION,
            FLAGS_OF_BATCH,
            FLAGS_OF_OUTPUT,
            {0},
        },
    .run = run,
};
