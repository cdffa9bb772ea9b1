/* One table, and how it stands. room/play.h moves it on. */
#pragma once

#include "room/model.h"

Table *table_add(Room *room);
/* Takes the table with the highest number away. */
void table_drop_last(Room *room);
void table_forget_match(Table *table);
void table_stop_timers(Table *table);

/* The table as its members see it during a rehearsal. It borrows from the real one. */
Table table_as_lobby(const Table *table);
/* Tells the game on the table from those before it. In a class a round may be begun more than once. */
int table_game_number(const Table *table);

bool table_is_playing(const Table *table);
bool table_check_playing(const Table *table, Error *error);
bool table_check_idle(const Table *table, Error *error);
/* The seats that people play themselves. */
SeatSet table_people(const Table *table);
SeatSet table_waiting(const Table *table);
/* Those who are eliminated from a running game. */
SeatSet table_out(const Table *table);
Cast table_cast(const Table *table);
/* The lesson that chance and the bots follow now, or NULL. */
const Lesson *table_lesson(const Table *table);
bool table_gives_hints(const Table *table);
