#include "cli/command.h"

const Example cantwin_examples[] = {
    {"divvy play cant-win", "Play a game of five against bots."},
    {"divvy report cant-win --deck mine.csv -o mine.html", "See how a deck plays, on one page with plots."},
    {"divvy report cant-win --deck old.csv --against new.csv --players 5", "See what a change did."},
    {"divvy sim cant-win --players 5 --games 100000000", "See which cards win when all play at random."},
    {"divvy sim cant-win --record 7341 | divvy replay -", "Read one game of the batch."},
    {"divvy arena cant-win --bots normal,easy", "Play one normal bot against four easy ones."},
    {0},
};
