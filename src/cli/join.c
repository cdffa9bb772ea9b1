#include "cli/table_flags.h"
#include "term/remote.h"

#include <stdlib.h>

static int run(const Args *args)
{
    const char *user = getenv("USER");
    const char *name = args_text(args, "name", user && *user ? user : "Player");
    Visit visit = {args->operands[0], args_has(args, "watch") ? NULL : name};
    Console console;
    Error error;
    int stop_signal = 0;
    console_open(&console, args_has(args, "plain"));
    bool played = remote_play(&console, &visit, &stop_signal, &error);
    console_close(&console);
    if (!played)
        return report(args, &error);
    return stop_signal ? EXIT_BY_SIGNAL + stop_signal : EXIT_DONE;
}

const Command join_command = {
    .name = "join",
    .operands = "URL",
    .summary = "Take a seat in a live room, from the terminal",
    .details = "URL is the room's link, with http, https, ws or wss. A broken connection heals itself. Run "
               "again with the same link and name, it takes the same seat.",
    .flags =
        (const Flag[]){
            {"name", 0, "NAME", "what the table calls you (default: your user name)"},
            {"watch", 0, NULL, "take no seat, and see what a spectator sees"},
            FLAG_PLAIN,
            {0},
        },
    .examples =
        (const Example[]){
            {"divvy join http://localhost:3488/r/KQTX --name Ann", "Play beside people on their phones."},
            {0},
        },
    .run = run,
};
