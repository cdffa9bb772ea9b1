/* A room's cycle: take inputs, save, and only then tell. room/room.h says what that promises, and
 * declares the steps that a venue calls. */
#pragma once

#include "room/model.h"

/* With nothing stored in it yet. */
Room *room_make(const Venue *venue, void *owner, Millis now);
void input_free(RoomInput input);

/* Takes the input over, and runs the cycle. */
void cycle_take(Room *room, RoomInput input, Millis now);
