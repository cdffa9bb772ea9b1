#include "base/json_in.h"
#include "cli/print_flags.h"
#include "cli/table_flags.h"
#include "os/files.h"

static bool read_table(const Args *args, json_t *options, KitPrint *kit, Error *error)
{
    kit->players = robbery_game.usual_players;
    if (!args_int(args, "players", robbery_game.least_players, robbery_game.most_players, &kit->players,
                  error))
        return false;
    int preset = 0;
    if (!args_choice(args, "preset", ROBBERY_PRESETS, &preset, error))
        return false;
    json_object_set_new(options, "preset", json_string(ROBBERY_PRESETS[preset]));
    int cursor = 0;
    for (const char *option; (option = args_next(args, "option", &cursor));)
        if (!option_from_text(option, options, error))
            return false;
    return robbery_read_options(options, kit->players, &kit->options, error) &&
           in_string(options, "preset", &kit->preset, error);
}

static int run(const Args *args)
{
    Error error;
    Text file = {0};
    const char *output;
    json_t *options = json_object();
    KitPrint kit = {.low_ink = args_has(args, "low-ink"), .gentle = args_has(args, "gentle")};
    bool written = output_from_args(args, &output, &error) && paper_from_args(args, &kit.paper, &error) &&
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
               "questions. Print it on one side of the paper, a copy for each table.",
    .flags =
        (const Flag[]){
            {"output", 'o', "FILE", "the PDF to write"},
            FLAG_PLAYERS,
            {"preset", 0, "peaceful|stakes|standard", "the version of the game (default standard)"},
            FLAG_OPTION,
            {"gentle", 0, NULL, "the wording without violence"},
            FLAG_PAPER,
            FLAG_LOW_INK,
            {0},
        },
    .examples =
        (const Example[]){
            {"divvy kit --players 6 -o kit.pdf", "a table of six"},
            {"divvy kit --players 5 --preset peaceful --gentle -o kit.pdf", "one water pistol and no stakes"},
            {"divvy kit --players 4 --option slips=6 -o kit.pdf", "two slips of each pile stay undrawn"},
            {0},
        },
    .run = run,
};
