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

const Command report_command = {
    .name = "report",
    .operands = "GAME",
    .summary = "Study a deck, or compare versions of The Robbery",
    .details =
        "For cant-win: which cards win, who knocks out whom, seats, guns and skill, at 4 to 7 players.\n"
        "For robbery: attacks, deals, and what a weapon is worth, in every combination of --players, --bots "
        "and --sweep. When none of those varies, the designer's three presets are compared.\n"
        "The players are bots, which say nothing about how people behave. Ctrl-C prints what is done.",
    .flags =
        (const Flag[]){
            {"players", 0, "N,...", "the sizes of table, such as 5, 4-7 or 3,10"},
            {"games", 0, "N", "how many games to play at each table (default 10000)"},
            {"bots", 0, "NAME,...",
             "the bots in order; the last fills the table (default normal); may be repeated for robbery"},
            FLAG_DECK,
            {"against", 0, "FILE", "a second deck, to compare on the same deals"},
            FLAG_OPTION,
            {"sweep", 0, "KEY=A,B,...", "the values of an option of The Robbery to compare; may be repeated"},
            FLAGS_OF_BATCH,
            FLAGS_OF_OUTPUT,
            {0},
        },
    .examples =
        (const Example[]){
            {"divvy report cant-win --deck mine.csv -o mine.html",
             "See how a deck plays, on one page with plots."},
            {"divvy report cant-win --deck old.csv --against new.csv --players 5", "See what a change did."},
            {"divvy report robbery", "Compare the designer's three versions."},
            {"divvy report robbery --sweep knives=0,1,2", "See what each further weapon changes."},
            {0},
        },
    .run = run,
};
