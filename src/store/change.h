/* The writes that a store can make, and how a batch of them is committed. Not for use outside store/. */
#pragma once

#include "store/database.h"
#include "store/store.h"

#include <sys/queue.h>

typedef enum {
    CHANGE_ROOM,
    CHANGE_SWEEP, /* with no `keep_seconds` it only renews */
    CHANGE_FILING,
    CHANGE_PROBE, /* to learn whether the disk has room again */
} ChangeKind;

typedef struct Change {
    ChangeKind kind;
    Millis now, wall;
    RoomWrite room;
    Text codes;
    int keep_seconds;

    bool outdated; /* its room knows rows that may be there no longer, so it is not to be stored */
    bool stored;
    bool erased;     /* something, which is still in the files until the log has been emptied */
    bool unfinished; /* a sweep works in small steps, so as not to hold up the games */
    STAILQ_ENTRY(Change) link;
} Change;

typedef STAILQ_HEAD(Changes, Change) Changes;

/* Sets `stored` in each change. False, with the cause, unless all were. */
bool changes_commit(Database *database, Changes *changes, Error *error);

/* After a batch: work that nobody waits for, and that can be tried again next time if it fails. */
void changes_tidy(Database *database);
