/* A game against bots, with no server. */
#pragma once

#include "term/console.h"
#include "term/saves.h"

/* Plays on from wherever the game stands, and saves after each move. Returns what console_run does. */
int local_play(Console *console, Solo *solo, uint64_t seed);
