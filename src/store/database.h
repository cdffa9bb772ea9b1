/* The database's file, its schema and its statements. Not for use outside store/. */
#pragma once

#include "base/text.h"

#include <sqlite3.h>
#include <stdint.h>

enum { MOST_STATEMENTS = 48, LOCK_WAIT_MILLISECONDS = 2000, KEPT_LOG_BYTES = 8 << 20 };

/* The column `freed` of `rooms`. A freed room's code stays for a while, so that its link can say why. */
enum { FREED_EXPIRED = 1, FREED_DELETED = 2 };

/* One connection, for one thread at a time. */
typedef struct {
    sqlite3 *sqlite;
    Error fault; /* of the last statement that failed, or of the first that met damage */
    struct {
        const char *sql;
        sqlite3_stmt *statement;
    } prepared[MOST_STATEMENTS];
} Database;

/* Opens a database, which must exist and not be of a newer format, and changes nothing. Close it after a
 * failure too. */
bool database_open(Database *database, const char *path, Error *error);
/* The same, but makes it if need be, and brings it up to the current format. */
bool database_open_to_write(Database *database, const char *path, Error *error);
/* Like database_open, but takes a file that has been cut short too. */
bool database_open_damaged(Database *database, const char *path, Error *error);
/* Whether the last connection to close folds the log into the file and deletes it. */
void database_fold_on_close(Database *database, bool fold);
void database_close(Database *database);

/* A parameter: text if `text` is not NULL, and else a number. */
typedef struct {
    const char *text;
    size_t length; /* 0 to count up to the NUL */
    int64_t number;
} Value;

/* Binds as many values as the statement has parameters. `sql` is a string constant, prepared only once. The
 * caller steps through the rows and then calls database_finish. NULL on failure. */
sqlite3_stmt *database_query(Database *database, const char *sql, const Value *values);
/* False if the statement failed at any point. */
bool database_finish(Database *database, sqlite3_stmt *statement);
/* The same for a statement whose rows, if any, don't matter. */
bool database_run(Database *database, const char *sql, const Value *values);
/* The first column of the first row, or -1. */
int64_t database_number(Database *database, const char *sql, const Value *values);

/* Ends the transaction, if one is open, and keeps nothing of it. */
void database_roll_back(Database *database);

/* Sets the error from the last failure, and is false. */
bool database_fail(const Database *database, Error *error);

/* Into an empty file, page by page and with any damage. */
bool database_copy_pages(Database *database, const char *path, Error *error);

/* Whether any statement so far has met damage. */
bool database_is_damaged(const Database *database);
/* Reads every page and compares each index with its table. False on damage. */
bool database_check(Database *database);
