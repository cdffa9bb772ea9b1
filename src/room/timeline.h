/* When each move of a class's game was made, and which of them another made for a person. A record says
 * neither. A single table keeps none. */
#pragma once

#include "room/model.h"

/* For the game that has just been put on the table. */
void timeline_start(const Room *room, Table *table);
/* For the move that has just been played. `was_sent` by a person, who may be taking the seat back with it. */
void timeline_note(const Room *room, Table *table, Seat seat, bool was_sent);
/* That move was not the person's own, though the seat still is. */
void timeline_note_stand_in(const Room *room, Table *table);
/* The seat goes to another student, and its moves so far were not theirs. */
void timeline_note_handover(const Room *room, Table *table, Seat seat);

/* Moves are numbered from 1. */
bool move_is_by_stand_in(const Timeline *timeline, int number);
