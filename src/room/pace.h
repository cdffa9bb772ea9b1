/* How long bots wait, so that people can read along and can win a grab. */
#pragma once

#include "room/model.h"

/* Solo play in which each bot has one word, and then waits for the person. */
bool bots_take_turns(const Room *room);
/* Keeps the bots back for as long as people need to take in the table. */
void bots_give_time(const Room *room, Table *table);
void bots_after_move(const Room *room, Table *table, Seat mover, Status before);
