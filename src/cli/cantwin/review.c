#include "games/cantwin/review/review.h"

#include "cli/command.h"
#include "cli/record_file.h"

static int run(const Args *args)
{
    Error error;
    Match match;
    Seat seat = 1;
    if (!record_file_read(args, 1, &match, &seat, &error))
        return report(args, &error);
    Review review;
    Text out = {0};
    bool made = review_make(&review, &match, seat, &error);
    if (made && args_has(args, "json")) {
        review_write_json(&review, &out);
        text_add_char(&out, '\n');
    } else if (made) {
        review_tell(&review, match.deck, &out);
    }
    match_free(&match);
    return made ? print_result(args, &out) : report(args, &error);
}

const Command review_command = {
    .name = "review",
    .operands = "FILE",
    .summary = "Weigh one seat's moves in a finished game of You Can't Win",
    .details = "FILE is a record, or - for standard input. For each decision it gives every move's chance of "
               "winning, from what the seat knew then, and at the end the turn that cost most.\n"
               "The chances are estimates from imagined games against sensible players. A move that is "
               "\"within the noise\" may be as good as the best.",
    .flags =
        (const Flag[]){
            {"seat", 0, "N", "whose moves to weigh (default 1)"},
            {"json", 0, NULL, "write JSON instead of prose"},
            {0},
        },
    .examples =
        (const Example[]){
            {"divvy review game.json --seat 2", "See where seat 2 could have done better."},
            {0},
        },
    .run = run,
};
