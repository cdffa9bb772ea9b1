#include "cli/cantwin/tune_flags.h"
#include "cli/deck_file.h"
#include "cli/progress.h"
#include "cli/table_flags.h"
#include "games/cantwin/tune/summary.h"

#include <stdio.h>
#include <string.h>

enum {
    LEAST_GAMES = 1000,
    MOST_GAMES = 1000000000,
    /* The figures before and after each take this share of the budget again. */
    MEASURED_ONE_IN = 6,
    MOST_MEASURED_AFTER_CTRL_C = 10000,
};

typedef struct {
    const char *output;
    Reading reading;
    Deck *deck; /* the reading's */
    Goal goal;
    Budget budget;
    Progress progress;
} Tuning;

static bool proceed(void *context, uint64_t more_games)
{
    return progress_proceed(&((Tuning *)context)->progress, more_games);
}

static void show_better(void *context, const Better *better)
{
    Tuning *tuning = context;
    Text line = {0};
    figures_tell_briefly(better->figures, &tuning->goal, &tuning->deck->loot, &line);
    progress_end(&tuning->progress);
    fprintf(stderr, "%3d%%  %2d changed: %s\n", (int)(100 * tuning->progress.done / tuning->progress.total),
            better->changes, line.bytes);
    text_free(&line);
}

static bool read_tuning(const Args *args, json_t *options, Tuning *tuning, Error *error)
{
    const char *input = args->operand_count ? args->operands[0] : NULL;
    Budget *budget = &tuning->budget;
    *budget = (Budget){.seed = 1, .watch = {proceed, tuning}, .on_better = show_better};
    tuning->output = args_text(args, "output", "");
    if (!args_count(args, "seed", 0, INT64_MAX, &budget->seed, error) ||
        !args_count(args, "games", LEAST_GAMES, MOST_GAMES, &budget->games, error) ||
        !args_int(args, "threads", 1, BATCH_MOST_THREADS, &budget->threads, error) ||
        !deck_check_output(args, tuning->output, error))
        return false;
    reading_from_path(input, false, &tuning->reading, error);
    tuning->deck = tuning->reading.deck;
    if (tuning->deck && !budget->games)
        budget->games = tune_usual_games(tuning->deck);
    return tuning->deck && goal_from_args(args, tuning->deck, options, &tuning->goal, error);
}

static bool summarise(const Args *args, const Tuning *tuning, Deck *tuned, bool hurry, Text *out,
                      Error *error)
{
    const Goal *goal = &tuning->goal;
    uint64_t games = tuning->budget.games / MEASURED_ONE_IN;
    if (hurry && games > MOST_MEASURED_AFTER_CTRL_C)
        games = MOST_MEASURED_AFTER_CTRL_C;
    Batch batch = {.seed = tuning->budget.seed,
                   .games = games / (uint64_t)goal->table_count,
                   .threads = tuning->budget.threads};
    Summary summary = {goal, batch.seed, tuning->deck, tuned};
    fprintf(stderr, "%s Measuring it on fresh games.\n",
            hurry ? "Stopped, and wrote the best deck so far." : "Wrote the deck.");
    if (!tune_measure(tuning->deck, goal, &batch, &summary.figures_before, error) ||
        !tune_measure(tuned, goal, &batch, &summary.figures_after, error))
        return false;
    if (args_has(args, "json"))
        summary_write_json(&summary, out);
    else
        summary_tell(&summary, out);
    return true;
}

static int tune(const Args *args, Tuning *tuning)
{
    Error error;
    Text summary = {0};
    tuning->progress = progress_start(tuning->budget.games, "games");
    Deck *tuned = tune_search(tuning->deck, &tuning->goal, &tuning->budget, &error);
    bool interrupted = progress_end(&tuning->progress);
    bool done = tuned && deck_to_path(&tuning->reading, tuned, tuning->output, &error) &&
                summarise(args, tuning, tuned, interrupted, &summary, &error);
    deck_release(tuned);
    if (!done)
        return report(args, &error);
    if (strcmp(tuning->output, "-") == 0) { /* the deck has standard output to itself */
        fputs(summary.bytes, stderr);
        text_truncate(&summary, 0);
    }
    int status = print_result(args, &summary);
    return status == EXIT_DONE && interrupted ? EXIT_INTERRUPTED : status;
}

static int run(const Args *args)
{
    Error error;
    Tuning tuning = {0};
    json_t *options = json_object();
    int status = read_tuning(args, options, &tuning, &error) ? tune(args, &tuning) : report(args, &error);
    reading_free(&tuning.reading);
    json_decref(options);
    return status;
}

const Command deck_tune_command = {
    .name = "deck tune",
    .operands = "[FILE]",
    .summary = "Search for rules that balance a deck",
    .details =
        "Changes a few cards' rules until each card wins about as often as any other. Numbers and names "
        "stay. It prefers short and varied rules. With no FILE it starts from the shipped deck.\n"
        "It prints the changes, and figures before and after from games that the search never saw. The "
        "same arguments give the same deck, whatever the threads. Ctrl-C keeps the best so far.",
    .flags =
        (const Flag[]){
            {"output", 'o', "FILE", "where to write the tuned deck, as CSV"},
            {"players", 0, "N,...", "the player counts to balance for, such as 4-7 (default 5)"},
            {"nobody", 0, "MIN-MAX", "the percentage of games that nobody wins (default 30-50)"},
            {"ratio", 0, "X", "the best card may win X times as often as the worst (default 2)"},
            {"keep", 0, "NUMBER,...", "the cards to leave alone, by their numbers"},
            {"keep-kinds", 0, NULL, "give each card only a rule of its own kind: multiples stay multiples"},
            {"games", 0, "N",
             "the budget: how many games the bots play in the search (default 120000, or fewer for a large "
             "deck)"},
            {"seed", 0, "N", "another seed gives another deck (default 1)"},
            {"bots", 0, "random|easy|normal|strong", "who plays in every seat (default normal)"},
            FLAG_OPTION,
            {"threads", 0, "N", "how many threads play (default: one for each processor)"},
            {"force", 0, NULL, "let the output replace the deck that is read"},
            {"json", 0, NULL, "print the changes and figures as JSON"},
            {0},
        },
    .examples =
        (const Example[]){{"divvy deck tune mine.xlsx -o tuned.csv", "Balance a deck for five players."},
                          {"divvy deck tune mine.csv -o tuned.csv --players 4-7 --keep 13,20 --games 1000000",
                           "Search longer, for four tables, and leave two cards alone."},
                          {0}},
    .run = run,
};
