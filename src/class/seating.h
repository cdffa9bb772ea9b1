/* A class's tables, and who sits at which. */
#pragma once

#include "room/model.h"

/* From "tables", "options" and, when the class opens, "game". A failure changes nothing. */
bool seating_arrange(Room *room, const json_t *json, Error *error);
/* Whether a class could have the room's tables. */
bool seating_fits(const Room *room);
Table *seating_emptiest_table(const Room *room, bool for_observer);
bool seating_move(Room *room, Person *person, Table *to, Error *error);
