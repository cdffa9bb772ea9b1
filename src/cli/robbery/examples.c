#include "cli/command.h"

const Example robbery_examples[] = {
    {"divvy play robbery --players 3 --bots haggler,fearful", "Choose whom you argue with."},
    {"divvy play robbery --resume", "Go on where you stopped."},
    {"divvy report robbery", "Compare the designer's three versions."},
    {"divvy report robbery --sweep knives=0,1,2", "See what each further weapon changes."},
    {"divvy sim robbery --bots normal --json", "Print the counts for a program."},
    {"divvy arena robbery --bots 'exec:python3 bot.py,normal' --games 1000", "Try a bot of your own."},
    {0},
};
