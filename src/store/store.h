/* Rooms and finished games on disk. Only this folder knows SQLite.
 *
 * Call it from the loop's thread. Reads are answered at once and see what has been committed. Writes go to
 * one thread, which commits all that has queued in one transaction, and so with one wait for the disk. */
#pragma once

#include "room/room.h"

#include <uv.h>

typedef struct Store Store;

/* The time by which leases run. */
Millis wall_clock(void);

/* Makes the folder and the database if need be, and holds the folder against other servers. `health` is
 * called, with `owner`, when writing begins to fail, and with a NULL fault when it works again. */
Store *store_open(uv_loop_t *loop, const char *folder, void (*health)(void *owner, const Error *fault),
                  void *owner, Error *error);

/* Waits until every write has been reported on, those that the reports cause included. */
void store_drain(Store *store);
/* Drains it. Its memory goes as the loop runs on. */
void store_close(Store *store);

typedef enum { STORED_NOTHING, STORED_ROOM, STORED_EXPIRED, STORED_UNREADABLE } Stored;

/* What stands under a code. If it is a room and `text` is not NULL, the room's text is appended. */
Stored store_read_room(Store *store, const char *code, Text *text);
/* Only the text, of a room that is known to be there. */
bool store_read_text(Store *store, const char *code, Text *text);
/* Appends the record, or is false. */
bool store_read_game(Store *store, const char *id, Text *record);
/* Those that have not expired. It counts them one by one. */
int store_count_rooms(Store *store);

/* Everything that it points to stays as it is until `done`, which is called from the loop. */
typedef struct {
    const char *code;
    int life_seconds; /* not 0 for a room's first save: how long its lease runs */
    bool owns_games;  /* with the first save: its games end when it expires */
    Save save;
    void (*done)(void *owner, bool stored);
    void *owner;
} RoomWrite;

void store_write(Store *store, const RoomWrite *write);

/* A room expires when its lease runs out. This starts the lease anew. */
void store_renew(Store *store, const char *code);

/* Renews the rooms in `codes`, each ended by a NUL, and takes that text over. Then frees the rooms that have
 * expired, and forgets games and expired codes that are older than `keep_seconds`. */
void store_sweep(Store *store, Text *codes, int keep_seconds);

typedef struct {
    uint64_t commits, failures;
    double commit_seconds;
} StoreCounts;

StoreCounts store_counts(const Store *store);
