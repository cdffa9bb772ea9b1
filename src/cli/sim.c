#include "cli/experiment.h"
#include "game/record.h"
#include "games/games.h"

/* By KernelPath. */
static const char *const KERNELS[] = {"fastest", "portable", "ssse3", "avx2", "avx512", NULL};

static bool read_trial(const Args *args, Experiment *experiment, Lineup *lineup, Trial *trial, Error *error)
{
    Batch *batch = &experiment->batch;
    int kernel = 0;
    if (!args_count(args, "first", 0, BATCH_MOST_END, &batch->first, error) ||
        !args_choice(args, "kernel", KERNELS, &kernel, error) ||
        !experiment_sole_trial(args, experiment, lineup, trial, error))
        return false;
    batch->path = kernel;
    if (!kernel_path_is_here(batch->path))
        return fail(error, "no_such_kernel", "this processor can't run the %s kernel", KERNELS[kernel]);
    return lineup->count == 1 || lineup->count == trial->setup.players ||
           fail(error, "usage", "--bots names %d bots for %d seats: give one for all, or one for each",
                lineup->count, trial->setup.players);
}

static int save_record(const Args *args, const Experiment *experiment, const Trial *trial)
{
    Error error;
    uint64_t number = 0;
    Match match = {0};
    Text record = {0};
    if (experiment->output.format == FORMAT_CSV || experiment->output.format == FORMAT_HTML) {
        error_set(&error, "usage", "--record writes a record, which is JSON");
    } else if (args_count(args, "record", 0, BATCH_MOST_END - 1, &number, &error) &&
               match_start(&match, &trial->setup, &error) &&
               trial_play(trial, experiment->batch.seed, number, &match, &error)) {
        record_write(&match, &record, NULL);
        text_add_char(&record, '\n');
    }
    match_free(&match);
    return record.length ? output_text(args, &experiment->output, &record) : report(args, &error);
}

static int count_games(const Args *args, Experiment *experiment, const Trial *trial)
{
    Error error;
    Shard shard;
    experiment_begin(experiment, "games");
    bool played = shard_play(&experiment->batch, trial, &shard, &error);
    experiment_end(experiment);
    int status = played ? output_shard(args, &experiment->output, &shard) : report(args, &error);
    shard_free(&shard);
    return experiment_status(experiment, status);
}

static int run(const Args *args)
{
    Error error;
    Experiment experiment;
    Lineup lineup = {0};
    Trial trial;
    int status;
    if (!experiment_from_args(args, &experiment, &error) ||
        !read_trial(args, &experiment, &lineup, &trial, &error))
        status = report(args, &error);
    else if (args_has(args, "record"))
        status = save_record(args, &experiment, &trial);
    else
        status = count_games(args, &experiment, &trial);
    lineup_free(&lineup);
    setup_release(&experiment.setup);
    return status;
}

static void tell_games(Text *out)
{
    for (const Game *const *game = GAMES; *game; game++)
        text_addf(out, "%s%s", game == GAMES ? "GAME is " : game[1] ? ", " : " or ", (*game)->name);
    text_add(out, ". ");
}

const Command sim_command = {
    .name = "sim",
    .operands = "GAME",
    .summary = "Play many games between bots, and count who wins",
    .details = "The counts depend on the arguments alone, and those of runs with "
               "different --first add up: see \"divvy merge\". Ctrl-C prints what is done.\n"
               "The bots are random, easy, normal and strong, any others that the game has, and exec:COMMAND "
               "for a program of your own.",
    .flags =
        (const Flag[]){
            FLAG_PLAYERS,
            {"games", 0, "N", "how many games to play (default 10000)"},
            {"bots", 0, "NAME,...", "one bot for all seats, or one for each (default random)"},
            FLAG_DECK,
            FLAG_OPTION,
            {"first", 0, "N", "the number of the first game (default 0)"},
            {"record", 0, "N", "play game N alone, and write its record instead of counts"},
            FLAGS_OF_BATCH,
            {"kernel", 0, "fastest|portable|ssse3|avx2|avx512",
             "the instructions that random games run on (default fastest)"},
            FLAGS_OF_OUTPUT,
            {0},
        },
    .run = run,
    .tell_games = tell_games,
};
