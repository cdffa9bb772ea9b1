#include "cli/table_flags.h"
#include "term/local.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

static const char *const SETUP_FLAGS[] = {"players", "bots", "deck", "option", NULL};

static bool resume(const Args *args, const Game *game, SavedGame *saved, Error *error)
{
    for (const char *const *flag = SETUP_FLAGS; *flag; flag++)
        if (args_has(args, *flag))
            return fail(error, "usage", "--%s is for a new game, and can't go with --resume", *flag);
    return saved_game_read(saved, game, args_text(args, "save", NULL), error);
}

static bool begin(const Args *args, const Setup *setup, SavedGame *saved, Error *error)
{
    Setup table = *setup;
    json_t *options = json_deep_copy(setup->options);
    for (const Option *option = setup->game->options; option->key; option++)
        if (option->on_for_people && !json_object_get(options, option->key))
            json_object_set_new(options, option->key, json_true());
    table.options = options;
    bool started = match_start(&saved->match, &table, error);
    json_decref(options);
    return started &&
           (saved_game_seat_bots(saved, args_text(args, "bots", "normal"), error) ||
            fail_at(error, "--bots")) &&
           saved_game_choose_file(saved, args_text(args, "save", NULL), error) &&
           saved_game_write(saved, error);
}

static bool set_table(const Args *args, SavedGame *saved, Error *error)
{
    Setup setup;
    if (strcmp(args_text(args, "save", ""), "-") == 0 || strcmp(args_text(args, "deck", ""), "-") == 0)
        return fail(error, "usage", "standard input and output are for the game: name a file instead of -");
    bool set = setup_from_args(args, &setup, error) &&
               (args_has(args, "resume") ? resume(args, setup.game, saved, error)
                                         : begin(args, &setup, saved, error));
    setup_release(&setup);
    return set;
}

static int run(const Args *args)
{
    Error error;
    SavedGame saved = {0};
    uint64_t seed = 0;
    randombytes_buf(&seed, sizeof seed);
    if (!args_count(args, "seed", 0, UINT64_MAX, &seed, &error) || !set_table(args, &saved, &error)) {
        saved_game_free(&saved);
        return report(args, &error);
    }
    Console console;
    console_open(&console, args_has(args, "plain"));
    int stop_signal = local_play(&console, &saved, seed);
    console_close(&console);
    fprintf(stderr, "The game is saved in %s.\n", saved.path.bytes);
    if (!match_status(&saved.match).over)
        fprintf(stderr, "To go on: divvy play %s --resume%s%s\n", saved.match.game->name,
                args_has(args, "save") ? " --save " : "", args_text(args, "save", ""));
    saved_game_free(&saved);
    return stop_signal ? EXIT_BY_SIGNAL + stop_signal : EXIT_DONE;
}

const Command play_command = {
    .name = "play",
    .operands = "GAME",
    .summary = "Play against bots in the terminal, with no server",
    .details =
        "Type a move as it is listed, or help, rules or hint. The game is saved after every move, as a "
        "record that \"divvy replay\" reads, by default in $XDG_DATA_HOME/divvy/games.",
    .flags =
        (const Flag[]){
            FLAG_PLAYERS,
            {"bots", 0, "NAME,...", "one bot for all the other seats, or one for each (default normal)"},
            FLAG_DECK,
            FLAG_OPTION,
            {"seed", 0, "N", "the same seed and moves give the same game (default: a new one each time)"},
            {"save", 0, "FILE", "keep the game in this file"},
            {"resume", 0, NULL, "go on with the latest unfinished game, or the one in --save"},
            FLAG_PLAIN,
            {0},
        },
    .run = run,
};
