/* Looking back at the last moves. Any client can ask for that, so it must not cost a replay of a long game.
 */
#pragma once

#include "room/model.h"

enum { RECENT_MOVES = 300 };

/* Starts `recent` as a match of only the last RECENT_MOVES, and returns how many came before them. */
int table_recent(Table *table, Match *recent);
