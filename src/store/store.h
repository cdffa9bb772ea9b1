/* Rooms and finished games on disk. Only this folder knows SQLite.
 *
 * Call it from the loop's thread. Reads are answered at once and see what has been committed. Writes go to
 * one thread, which commits all that has queued in one transaction, and so with one wait for the disk. */
#pragma once

#include "os/clock.h"
#include "room/room.h"

typedef struct Store Store;

/* Hears of a change in the store's health, or of a rescue: a word for the log, and the cause or NULL. */
typedef void StoreListener(void *owner, const char *event, const char *cause);

/* Makes the folder and the database if need be, and holds the folder against other servers. It starts `clock`
 * from where the last server left off, and store_close closes it. Leases run by that clock. */
Store *store_open(uv_loop_t *loop, const char *folder, RunClock *clock, StoreListener *listener, void *owner,
                  Error *error);

/* In the order of which matters more. */
typedef enum {
    STORE_WELL,
    STORE_FAILING,   /* the disk takes no writes */
    STORE_DAMAGED,   /* until it is repaired. What can still be read and written is, and nothing expires */
    STORE_DISPLACED, /* its files have gone, and could not be put back so far */
} StoreHealth;

StoreHealth store_health(const Store *store);
/* Why a read or a write has failed, as far as its health tells, in words that anybody may be shown. */
void store_explain(const Store *store, Error *error);

/* Waits until every write has been reported on, those that the reports cause included. */
void store_drain(Store *store);
/* Drains it. Its memory goes as the loop runs on. */
void store_close(Store *store);

typedef enum { STORED_NOTHING, STORED_FOUND, STORED_EXPIRED, STORED_DELETED, STORED_UNREADABLE } Stored;

/* What stands under a code. If it is a room and `text` is not NULL, the room's text is appended. */
Stored store_read_room(Store *store, const char *code, Text *text);
/* Only the text, of a room that is known to be there. */
bool store_read_text(Store *store, const char *code, Text *text);
/* Appends the record, if it is found. */
Stored store_read_game(Store *store, const char *id, Text *record);
/* Those that have not expired, counted one by one. Leaves `*count` alone if they can't be read. */
void store_count_rooms(Store *store, int *count);

/* Changes when another program has written over the database, which may then be older than the rooms in
 * memory. A write by a room that was read from an earlier edition fails, so that it reads itself again. */
int store_edition(const Store *store);

/* Everything that it points to stays as it is until `done`, which is called from the loop. */
typedef struct {
    const char *code;
    int edition;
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
 * expired, and forgets games and expired codes that are older than `keep_seconds`. A room that owns its games
 * keeps them as long as it lasts. */
void store_sweep(Store *store, Text *codes, int keep_seconds);

typedef struct {
    uint64_t commits, failures, rescues;
    double commit_seconds;
} StoreCounts;

StoreCounts store_counts(const Store *store);
