#include "cli/deck_file.h"
#include "cli/sweep.h"
#include "games/games.h"

#include <string.h>

/* For the experiment's setup, since --players is a list here. */
static Args without_players(const Args *args)
{
    Args rest = *args;
    rest.given_count = 0;
    for (int i = 0; i < args->given_count; i++)
        if (strcmp(args->given[i].flag->name, "players") != 0)
            rest.given[rest.given_count++] = args->given[i];
    return rest;
}

static bool read_rival(const Args *args, const Batch *batch, StudyPlan *plan, Error *error)
{
    plan->rival_path = args_text(args, "against", NULL);
    if (!plan->rival_path)
        return true;
    plan->rival = deck_from_path(plan->rival_path, error);
    for (int i = 0; plan->rival && i < plan->count; i++) {
        Setup setup = plan->versions[i].trial.setup;
        setup.deck = plan->rival;
        if (!batch_check(batch, &setup, error))
            return fail_at(error, "%s", plan->rival_path);
    }
    return plan->rival != NULL;
}

static bool read_sweep(const Args *args, Experiment *experiment, Sweep *sweep, Error *error)
{
    const Setup *setup = &experiment->setup;
    const Study *study = study_of(setup->game);
    if (setup->deck && args_has(args, "sweep"))
        return fail(error, "usage", "--sweep is for a game with no deck; compare two decks with --against");
    if (!setup->deck && args_has(args, "against"))
        return fail(error, "usage", "--against: %s has no deck", setup->game->title);
    SeatSet sizes = study->usual_sizes ? study->usual_sizes(setup->deck) : SEAT(setup->game->usual_players);
    return sweep_from_args(args, experiment, sizes, sweep, error) &&
           (!setup->deck || sweep->lineup_count == 1 ||
            fail(error, "usage", "a report on a deck takes one --bots"));
}

static bool study(const Args *args, Experiment *experiment, Sweep *sweep, Report *results, Error *error)
{
    if (!read_sweep(args, experiment, sweep, error))
        return false;
    StudyPlan plan = {sweep->versions, sweep->count, .from_command_line = true,
                      .deck_path = args_text(args, "deck", NULL)};
    bool played = read_rival(args, &experiment->batch, &plan, error);
    if (played) {
        experiment_begin(experiment, "deals");
        played = study_of(experiment->setup.game)->run(&experiment->batch, &plan, results, error);
        experiment_end(experiment);
    }
    deck_release(plan.rival);
    return played;
}

static int run(const Args *args)
{
    Error error;
    Experiment experiment;
    Sweep sweep = {0};
    Report results = {0};
    Args rest = without_players(args);
    bool studied = experiment_from_args(&rest, &experiment, &error) &&
                   study(args, &experiment, &sweep, &results, &error);
    int status = studied ? output_report(args, &experiment.output, &results) : report(args, &error);
    sweep_free(&sweep);
    setup_release(&experiment.setup);
    return experiment_status(&experiment, status);
}

static void tell_games(Text *out)
{
    for (const Game *const *game = GAMES; *game; game++)
        text_addf(out, "For %s: %s\n", (*game)->name, study_of(*game)->about);
}

const Command report_command = {
    .name = "report",
    .operands = "GAME",
    .summary = "Study a deck, or compare versions of a game",
    .details = "The players are bots, which say nothing about how people behave. Ctrl-C prints what is done.",
    .flags =
        (const Flag[]){
            {"players", 0, "N,...", "the sizes of table, such as 5, 4-7 or 3,10"},
            {"games", 0, "N", "how many games to play at each table (default 10000)"},
            {"bots", 0, "NAME,...",
             "the bots in order; the last fills the table (default normal); may be repeated for a game with "
             "no deck"},
            FLAG_DECK,
            {"against", 0, "FILE", "a second deck, to compare on the same deals"},
            FLAG_OPTION,
            {"sweep", 0, "KEY=A,B,...",
             "the values of an option to compare, in a game with no deck; may be repeated"},
            FLAGS_OF_BATCH,
            FLAGS_OF_OUTPUT,
            {0},
        },
    .run = run,
    .tell_games = tell_games,
};
