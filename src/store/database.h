/* The database's file, its schema and its statements. Not for use outside store/. */
#pragma once

#include "base/text.h"

#include <sqlite3.h>
#include <stdint.h>

#define DATABASE_NAME "divvy.db"

enum { MOST_STATEMENTS = 48 };

/* One connection, for one thread at a time. */
typedef struct {
    sqlite3 *sqlite;
    struct {
        const char *sql;
        sqlite3_stmt *statement;
    } prepared[MOST_STATEMENTS];
} Database;

/* Opens the folder's database, which must exist and not be of a newer format, and changes nothing. Close it
 * after a failure too. */
bool database_open(Database *database, const char *folder, Error *error);
/* The same, but makes it if need be, and brings it up to the current format. */
bool database_open_to_write(Database *database, const char *folder, Error *error);
void database_close(Database *database);

/* A parameter: text if `text` is not NULL, and else a number. */
typedef struct {
    const char *text;
    size_t length; /* 0 to count up to the NUL */
    int64_t number;
} Value;

/* Binds as many values as the statement has parameters. `sql` is a string constant, prepared only once. The
 * caller steps through the rows and then calls sqlite3_reset. NULL on failure. */
sqlite3_stmt *database_query(Database *database, const char *sql, const Value *values);
/* The same for a statement whose rows, if any, don't matter. */
bool database_run(Database *database, const char *sql, const Value *values);
/* The first column of the first row, or -1. */
int64_t database_number(Database *database, const char *sql, const Value *values);

/* Sets the error from the last failure, and is false. */
bool database_fail(const Database *database, Error *error);
