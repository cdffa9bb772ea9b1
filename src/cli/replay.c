#include "cli/command.h"
#include "cli/record_file.h"
#include "game/record.h"

#include <stdlib.h>

static void tell(const Match *match, Seat seat, Text *out)
{
    text_addf(out, "%s, for %d players", match->game->title, match->players);
    if (seat != SPECTATOR)
        text_addf(out, ", as Seat %d saw it", seat);
    text_add(out, ".\n\n");
    record_tell(match, seat, NULL, out);
    if (match_status(match).over)
        return;
    void *view = match_view(match, seat);
    text_add(out, "\nThe game is not over. The table:\n");
    match->game->describe(view, match->deck, NULL, out);
    free(view);
}

static int run(const Args *args)
{
    Error error;
    Match match;
    Seat seat = SPECTATOR;
    if (!record_file_read(args, SPECTATOR, &match, &seat, &error))
        return report(args, &error);
    Text out = {0};
    if (args_has(args, "json")) {
        match_write_view(&match, seat, &out, NULL);
        text_add_char(&out, '\n');
    } else {
        tell(&match, seat, &out);
    }
    match_free(&match);
    return print_result(args, &out);
}

const Command replay_command = {
    .name = "replay",
    .operands = "FILE",
    .summary = "Tell a recorded game, with the reason for every outcome",
    .details = "FILE is a record, or - for standard input. An illegal move ends the run with status 1 and a "
               "message that gives its number.",
    .flags =
        (const Flag[]){
            {"json", 0, NULL, "print the position after the last move instead"},
            {"seat", 0, "N", "show all that this seat may know; 0, the default, is a spectator"},
            {0},
        },
    .examples =
        (const Example[]){
            {"divvy replay game.json", "Read how the game went."},
            {"divvy replay game.json --json --seat 2", "Print seat 2's view, with its legal moves."},
            {0},
        },
    .run = run,
};
