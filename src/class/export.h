/* A class's results as CSV, under pseudonyms. */
#pragma once

#include "class/stored.h"

/* A row for each seat of each game. */
void export_seats(const Class *class, const Game *game, Text *csv);
