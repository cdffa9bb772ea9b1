/* Follows what a room stores, without the room's own reader, and fails the test if a stored move is ever lost
 * or changed. Whatever a room tells its clients can be held against it. */
#pragma once

#include "game/match.h"
#include "room/room.h"

enum { SAVED_ROOM_MOST_TABLES = 4 };

/* Arrays of tables count from 1. `SavedRoom saved_room = {0}` has seen nothing. */
typedef struct {
    json_t *snapshot;
    Match match[SAVED_ROOM_MOST_TABLES + 1]; /* zeroed in the lobby */
    int round[SAVED_ROOM_MOST_TABLES + 1];
    bool rehearses[SAVED_ROOM_MOST_TABLES + 1];
    Text ledger;   /* every move that was stored, a line each */
    int clearings; /* how often a game has left its table, perhaps with a last move that was never stored */
} SavedRoom;

void saved_room_read(SavedRoom *saved_room, const Save *save);

/* As the latest snapshot has them; NULL when there is no such person. */
const json_t *saved_room_person(const SavedRoom *saved_room, int id);

bool saved_room_is_playing(const SavedRoom *saved_room, int table);

void saved_room_free(SavedRoom *saved_room);
