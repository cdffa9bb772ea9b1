/* Reads what room/journal.c wrote. It may be damaged, so nothing in it is trusted. */
#pragma once

#include "room/model.h"

/* Into a room that holds nothing stored. The time since the last entry counts for no timer, and the next save
 * is a snapshot. After a failure, call room_forget. */
bool restore_from(Room *room, const char *text, size_t length, Error *error);

/* Frees all that is stored: people, tables and class. */
void room_forget(Room *room);
