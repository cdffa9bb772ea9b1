/* A class's finished games as CSV, under pseudonyms. */
#pragma once

#include "class/columns.h"
#include "room/model.h"

/* A row for each seat of each game. */
void export_seats(const Room *room, CsvRow row);
/* A row for each move. Returns how many games are left out because their records are gone. */
int export_events(const Room *room, CsvRow row);
