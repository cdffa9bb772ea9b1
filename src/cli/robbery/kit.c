#include "cli/print_flags.h"
#include "cli/table_flags.h"
#include "games/robbery/print/print.h"
#include "os/files.h"

#include <limits.h>

static bool read_table(const Args *args, json_t *options, KitPrint *kit, Error *error)
{
    Setup setup = {&robbery_game, robbery_game.usual_players, options};
    Robbery game;
    if (!args_int(args, "players", 0, INT_MAX, &setup.players, error) ||
        !options_from_args(args, options, error) || !game_start(&setup, &game, error))
        return false;
    kit->players = setup.players;
    kit->preset = ROBBERY_PRESETS[option_value(&setup, OPTION_PRESET)];
    kit->options = game.table.options;
    return true;
}

static int run(const Args *args)
{
    Error error;
    Text file = {0};
    const char *output;
    json_t *options = json_object();
    KitPrint kit = {.low_ink = args_has(args, "low-ink"), .gentle = args_has(args, "gentle")};
    bool written = output_from_args(args, (const char *[]){"pdf", NULL}, &output, &error) &&
                   paper_from_args(args, &kit.paper, &error) &&
                   language_from_args(args, &kit.language, &error) &&
                   read_table(args, options, &kit, &error) && print_kit(&kit, &file, &error) &&
                   file_write(output, file.bytes, file.length, &error);
    json_decref(options);
    text_free(&file);
    return written ? EXIT_DONE : report(args, &error);
}

const Command kit_command = {
    .name = "kit",
    .summary = "Print a paper kit for The Robbery",
    .details = "A PDF for one table: the rules, job slips, weapon slips, play money, and the teacher's "
               "questions. Print it on one side of the paper, a copy for each table. The version is "
               "standard, unless --option says preset=peaceful or preset=stakes.",
    .flags =
        (const Flag[]){
            {"output", 'o', "FILE", "where to write the PDF"},
            FLAG_PLAYERS,
            FLAG_OPTION,
            {"gentle", 0, NULL, "the wording without violence"},
            FLAG_LANGUAGE,
            FLAG_PAPER,
            FLAG_LOW_INK,
            {0},
        },
    .examples =
        (const Example[]){
            {"divvy kit --players 6 -o kit.pdf", "Print for a table of six."},
            {"divvy kit --players 5 --option preset=peaceful --gentle -o kit.pdf",
             "Have one water pistol, and no stakes."},
            {"divvy kit --players 4 --option slips=6 -o kit.pdf", "Leave two slips of each pile undrawn."},
            {0},
        },
    .run = run,
};
