/* A class's tables, and who sits at which. */
#pragma once

#include "room/model.h"

/* Takes a new plan (class/treatments.h). Students move only to leave a table that goes or is too full, or to
 * fill a new one. A failure changes nothing. */
bool seating_arrange(Room *room, const json_t *json, Error *error);
/* Whether a class could have the room's tables. */
bool seating_fits(const Room *room);
/* No game runs, but perhaps a rehearsal. */
bool seating_check_between_rounds(const Room *room, Error *error);
/* Drawn among those that are equally empty. It is full only if all are. */
Table *seating_emptiest_table(const Room *room, bool for_observer);
/* Not in a class of bare presets: programs that open those rely on seats in the order of joining. */
bool seating_draws_seats(const Room *room);
/* A finished game that the person played stays on its table, for the others to read. */
bool seating_move(Room *room, Person *person, Table *to, Error *error);
