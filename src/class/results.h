/* What a class discusses: each game in figures, while it runs and afterwards. */
#pragma once

#include "room/model.h"

/* `number` is the one under which the game is kept, or 0. */
void results_add(Room *room, const Table *table, int number);
/* Adds "results". */
void results_write(Class *class, Text *out);
/* Adds "alive", and the game's public measures. */
void progress_write(const Table *table, Text *out);
