/* What a class discusses: each game in figures, while it runs and afterwards. No result is ever dropped. */
#pragma once

#include "class/stored.h"

/* Fails once the class has begun as many games as it may. */
bool results_check_space(const Class *class, Error *error);
/* `number` is the one under which the game is kept, or 0. The students' false start is only counted. */
void results_add(Room *room, const Table *table, int number);
/* Gives the results of older releases the measures and options that they lack, from their records. */
void results_complete(Room *room);

/* Plays the game again into `match`, which the caller frees. False if its record is gone. */
bool result_replay(const Room *room, const GameResult *result, Match *match);
bool result_is_rehearsal(const GameResult *result);
bool result_has_stand_in(const GameResult *result);
bool seat_is_bot(const SeatResult *seat);

/* Adds "results" and "false_starts". */
void results_write(Class *class, bool for_teacher, Text *out);
void results_forget_written(Class *class);
/* Adds "alive", and the game's public measures. */
void progress_write(const Table *table, Text *out);
