/* The turn timer and the game's clock. Each is a deadline that is set anew with the question, so there is no
 * old timer that could fire. room/play.h and room/bot_seats.h act on them. */
#pragma once

#include "room/model.h"

/* When the table's own time stands: now, or when it was paused. */
Millis table_time(const Room *room, const Table *table);
/* What is due next, given who is late and what the clock says. */
Due table_due(const Room *room, const Table *table);

void timers_restart_turn(const Room *room, Table *table, Millis extra);
/* Before the person is present. Whoever is first back from a break finds a whole turn. */
void timers_before_return(Room *room, const Person *person);
void timers_after_move(const Room *room, Table *table, Status before);
void timers_shift(Table *table, Millis by);

/* When a stand-in moves for the people who are late. */
Millis timers_late_at(const Room *room, const Table *table);
/* When the timer says `ready` for those who have not. */
Millis timers_all_ready_at(const Room *room, const Table *table);
/* When to call table_run_timers. */
Millis timers_next(const Room *room, const Table *table);
