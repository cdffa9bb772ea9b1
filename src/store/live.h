/* The database that a server writes to, and its files. Not for use outside store/.
 *
 * A file that has been deleted or replaced stays usable for whoever has it open, so SQLite would go on
 * committing to what no restart will find. Hence the writer looks at the files around each commit. */
#pragma once

#include "store/database.h"
#include "store/folder.h"

typedef struct {
    DataFolder folder;
    Database database;
    FileState files[FILE_COUNT]; /* as we last left them */
    int64_t outside_commits;     /* a number that changes when another program writes through SQLite */
    int log_pages;
    bool holds_erased; /* what has been erased may still be in the files */
    bool overwritten;  /* by another program, since the last rescue */
    Text draft;        /* of a rescue that could not be finished */
} Live;

/* Takes the folder and opens its database, which it makes if need be, and also `reader` for another thread.
 * Close both after a failure too. It must stay where it is in memory. */
bool live_open(Live *live, const char *folder, Database *reader, Error *error);
void live_close(Live *live);

/* Whether a restart would find what has been committed. If not, `sign` says what has happened. */
bool live_is_in_place(Live *live, Error *sign);

/* Writes all that the open files hold to a new database in the folder, and opens that, with a new `reader`.
 * Somebody else's database goes to the folder `kept`. If it fails, the old files stay open for another try.
 */
bool live_rescue(Live *live, Database *reader, Text *kept, Error *error);

/* Moves the log into the database if it has grown long, and empties it if it `holds_erased`. For a reader
 * that is in the way, such as a backup, it waits no longer than `patience` milliseconds: call it again later.
 */
void live_fold_log(Live *live, int patience);
