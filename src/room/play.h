/* A table's games: from the lobby through a game and back. Every move in a room passes here. */
#pragma once

#include "room/model.h"

/* Bots fill the table to `least` seats, for this game only. */
bool table_start(Room *room, Table *table, int least, Error *error);
/* The same with bots alone. It is no round, and leaves no talk, score or result behind. */
bool table_rehearse(Room *room, Table *table, int least, Error *error);
/* Plays and journals one move. `key` is NULL unless a person sent it. Call table_go_on afterwards. */
bool table_play(Room *room, Table *table, Seat seat, const char *move, const IdDigest *key, Error *error);
/* Makes the moves that chance owes, and closes a game that has ended. */
void table_go_on(Room *room, Table *table);
/* Acts on the deadlines that have passed. */
void table_run_timers(Room *room, Table *table);
/* By its clock if one runs, and else with no result. */
void table_stop(Room *room, Table *table);
/* Back to the lobby. Those who have left, and bots for one game, are deleted. */
void table_clear(Room *room, Table *table);
/* After a name or the wording has changed, for a finished game that is still on the table. */
void table_keep_game_again(Room *room, const Table *table);
