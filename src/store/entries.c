#include "store/entries.h"

#include <string.h>

enum { MOST_RECENT_ROWS = 4096 }; /* reading a room looks through all of them */

/* Takes in a row's first column. `kept` is the part of the text that a cancelling row leaves. */
static void take_row(sqlite3_stmt *row, Text *text, size_t kept)
{
    if (sqlite3_column_type(row, 0) == SQLITE_NULL) {
        text_truncate(text, kept);
    } else {
        const void *bytes = sqlite3_column_blob(row, 0);
        text_add_bytes(text, bytes, sqlite3_column_bytes(row, 0));
    }
}

static bool take_rows(Database *database, sqlite3_stmt *rows, Text *text)
{
    size_t kept = text->length;
    while (rows && sqlite3_step(rows) == SQLITE_ROW)
        take_row(rows, text, kept);
    return database_finish(database, rows);
}

bool entries_read(Database *database, const char *code, Text *text)
{
    const Value values[] = {{code}};
    return take_rows(
               database,
               database_query(database, "SELECT text FROM entries WHERE code = ? ORDER BY number", values),
               text) &&
           take_rows(database,
                     database_query(database, "SELECT text FROM recent WHERE code = ? ORDER BY id", values),
                     text);
}

bool entries_append(Database *database, const char *code, const char *text, size_t length)
{
    return !length || database_run(database, "INSERT INTO recent (code, text) VALUES (?, ?)",
                                   (Value[]){{code}, {text, length}});
}

static bool file_under(Database *database, const char *code, const char *text, size_t length)
{
    return !length || database_run(database,
                                   "INSERT INTO entries VALUES (?1, "
                                   "coalesce((SELECT max(number) FROM entries WHERE code = ?1), 0) + 1, ?2)",
                                   (Value[]){{code}, {text, length}});
}

bool entries_replace(Database *database, const char *code, const char *text, size_t length)
{
    return database_run(database, "INSERT INTO recent (code) VALUES (?)", (Value[]){{code}}) &&
           database_run(database, "DELETE FROM entries WHERE code = ?", (Value[]){{code}}) &&
           file_under(database, code, text, length);
}

bool entries_erase(Database *database, const char *code)
{
    return entries_replace(database, code, NULL, 0) &&
           database_run(database, "DELETE FROM recent WHERE code = ?", (Value[]){{code}});
}

bool entries_need_filing(Database *database)
{
    return database_number(database, "SELECT max(id) FROM recent", NULL) >= MOST_RECENT_ROWS;
}

bool entries_file(Database *database)
{
    sqlite3_stmt *rows = database_query(database, "SELECT text, code FROM recent ORDER BY code, id", NULL);
    Text code = {0}, text = {0};
    bool filed = rows;
    while (filed && sqlite3_step(rows) == SQLITE_ROW) {
        const char *owner = (const char *)sqlite3_column_text(rows, 1);
        if (owner && strcmp(owner, text_string(&code)) != 0) {
            filed = file_under(database, text_string(&code), text.bytes, text.length);
            text_truncate(&text, 0);
            text_truncate(&code, 0);
            text_add(&code, owner);
        }
        take_row(rows, &text, 0);
    }
    filed = database_finish(database, rows) && filed &&
            file_under(database, text_string(&code), text.bytes, text.length) &&
            (!code.length || database_run(database, "DELETE FROM recent", NULL));
    text_free(&code);
    text_free(&text);
    return filed;
}
