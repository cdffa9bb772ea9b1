/* A new database from all that can still be read of a damaged one. */
#pragma once

#include "base/text.h"

typedef struct {
    /* Cuts a room's text down to what a room can be restored from, which may be nothing. */
    void (*mend)(void *owner, Text *text, bool *is_class);
    void *owner;
    int room_seconds, class_seconds; /* the lease of a room whose own is lost */

    /* What came of it. */
    bool was_damaged;
    bool moves_at_risk; /* the table of the latest moves was hit, and nothing tells whose are missing, if any
                         */
    int rooms, games, games_lost;
    Text shortened,
        lost;  /* codes, each after a space: of rooms that go back to an earlier move, or are gone */
    Text kept; /* the folder that the old database has moved to */
} Repair;

/* Refuses while a server has the folder, and leaves a sound database alone. All or nothing; it gives up early
 * if signals_waiting. The caller frees the texts. */
bool repair_folder(const char *folder, Repair *repair, Error *error);
