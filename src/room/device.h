/* A table that shares one device. The device is the room's only member: it is the host, takes no seat, and
 * moves for the people whom it has named. It gets a spectator's view, but for the time that a seat's cover is
 * lifted. A cover is lifted on one connection and never stored, so every new connection starts covered. */
#pragma once

#include "room/model.h"

/* The people whom the device has yet to reach: to move in secret, or to look at what they drew. */
SeatSet device_due(const Table *table);
/* Whom the cover names. NO_SEAT while the device lies in the middle. */
Seat device_next(const Table *table);
/* A person whose one move needs no passing, or NO_SEAT. */
Seat device_forced(const Table *table);
/* What the seat may do in the middle. It follows from what everybody knows. */
void device_list_open_moves(const Table *table, Seat seat, MoveList *list);

void device_cover(Room *room, Table *table);
/* For a new game. */
void device_reset(Table *table);
void device_after_move(Room *room, Table *table, Seat mover, Status before);
/* After any change: covers a seat that is no longer next, and holds or releases the clock and the bots. */
void device_review(Room *room, Table *table);

/* The key `device` of `room`, at a table that has one. */
void device_write(const Table *table, Text *out);
