/* Follows what a room stores, without the room's own reader, and fails the test if a stored move is ever lost
 * or changed. Whatever a room tells its clients can be held against it. */
#pragma once

#include "game/match.h"
#include "room/room.h"

enum { WITNESS_MOST_TABLES = 4 };

/* Arrays of tables count from 1. `Witness witness = {0}` has seen nothing. */
typedef struct {
    json_t *snapshot;
    Match match[WITNESS_MOST_TABLES + 1]; /* zeroed in the lobby */
    int round[WITNESS_MOST_TABLES + 1];
    Text ledger;   /* every move that was stored, a line each */
    int clearings; /* how often a game has left its table, perhaps with a last move that was never stored */
} Witness;

void witness_read(Witness *witness, const Save *save);

/* As the latest snapshot has them; NULL when there is no such person. */
const json_t *witness_person(const Witness *witness, int id);

bool witness_is_playing(const Witness *witness, int table);

void witness_free(Witness *witness);
