/* A game against bots, in a room of this process. */
#pragma once

#include "term/console.h"
#include "term/saves.h"

/* Plays on from wherever the game stands, and saves after each move. Returns what console_run does. */
int local_play(Console *console, SavedGame *saved, uint64_t seed);
