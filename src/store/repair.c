/* A query stops at the first damaged page, so each table is read from both ends and from many places between.
 */
#include "store/repair.h"

#include "os/clock.h"
#include "os/signals.h"
#include "store/age.h"
#include "store/entries.h"
#include "store/folder.h"

#include <stdio.h>

enum { SECOND = 1000, WIDEST_GAP = 100000 /* rows */ };

typedef struct {
    Database from, to;
    bool failed; /* to write */
} Copy;

/* Runs `insert` on each row that `select` gives. True if it got to the end. `last` gets the first column. */
static bool copy_rows(Copy *copy, const char *select, const Value *values, const char *insert, int64_t *last)
{
    sqlite3_stmt *rows = database_query(&copy->from, select, values);
    while (rows && !copy->failed && sqlite3_step(rows) == SQLITE_ROW) {
        sqlite3_stmt *row = database_query(&copy->to, insert, NULL);
        for (int i = 0; row && i < sqlite3_column_count(rows); i++)
            sqlite3_bind_value(row, i + 1, sqlite3_column_value(rows, i));
        if (last)
            *last = sqlite3_column_int64(rows, 0);
        sqlite3_step(row);
        copy->failed = !database_finish(&copy->to, row);
    }
    return database_finish(&copy->from, rows);
}

typedef struct {
    const char *upward, *downward, *insert;
} Queries;

/* For a table whose rows are numbered: it steps over a gap, one number at a time. True if there was none. */
static bool copy_numbered(Copy *copy, Queries table)
{
    int64_t last = 0;
    if (copy_rows(copy, table.upward, (Value[]){{.number = last}}, table.insert, &last))
        return true;
    int64_t least = last;
    copy_rows(copy, table.downward, NULL, table.insert, &least);
    if (last == 0 && least > WIDEST_GAP) /* the numbers of the oldest rows may be far from 0 */
        last = least - WIDEST_GAP;
    for (int64_t after = last + 1; after - last < WIDEST_GAP; after = (after > last ? after : last) + 1)
        if (copy_rows(copy, table.upward, (Value[]){{.number = after}}, table.insert, &last))
            break;
    return false;
}

static const char INSERT_ROOM[] = "INSERT OR IGNORE INTO rooms VALUES (?, ?, ?, ?, ?)";
static const char INSERT_ENTRY[] = "INSERT OR IGNORE INTO entries VALUES (?, ?, ?)";

#define KNOWN_CODES                                                                                          \
    "SELECT code FROM rooms UNION SELECT code FROM entries UNION SELECT code FROM recent "                   \
    "UNION SELECT code FROM games"

/* For the tables that are ordered by code: each code that is known from anywhere leads past the gaps. */
static void copy_coded(Copy *copy)
{
    copy_rows(copy, "SELECT * FROM rooms ORDER BY code", NULL, INSERT_ROOM, NULL);
    copy_rows(copy, "SELECT * FROM rooms ORDER BY code DESC", NULL, INSERT_ROOM, NULL);
    copy_rows(copy, "SELECT * FROM entries ORDER BY code", NULL, INSERT_ENTRY, NULL);
    copy_rows(copy, "SELECT * FROM entries ORDER BY code DESC", NULL, INSERT_ENTRY, NULL);
    copy->failed |= !database_run(&copy->to, "CREATE TEMP TABLE codes AS " KNOWN_CODES, NULL);
    sqlite3_stmt *codes = database_query(&copy->to, "SELECT code FROM codes", NULL);
    while (codes && sqlite3_step(codes) == SQLITE_ROW) {
        const Value code[] = {{(const char *)sqlite3_column_text(codes, 0)}};
        copy_rows(copy, "SELECT * FROM rooms WHERE code = ?", code, INSERT_ROOM, NULL);
        copy_rows(copy, "SELECT * FROM entries WHERE code = ? ORDER BY number", code, INSERT_ENTRY, NULL);
    }
    copy->failed |= !database_finish(&copy->to, codes);
}

static void copy_tables(Copy *copy, Repair *repair)
{
    repair->moves_lost = !copy_numbered(copy, (Queries){"SELECT * FROM recent WHERE id > ? ORDER BY id",
                                                        "SELECT * FROM recent ORDER BY id DESC",
                                                        "INSERT OR IGNORE INTO recent VALUES (?, ?, ?)"});
    repair->games_lost = !copy_numbered(
        copy, (Queries){"SELECT rowid, * FROM games WHERE rowid > ? ORDER BY rowid",
                        "SELECT rowid, * FROM games ORDER BY rowid DESC",
                        "INSERT OR IGNORE INTO games SELECT ?2, ?3, ?4, ?5 WHERE json_valid(?5)"});
    copy_coded(copy);
}

/* Each lease starts anew, because damage may have kept the server from renewing it. A room that is lost keeps
 * its code, so that its link says what has happened. */
static bool mend_room(Database *database, const char *code, int64_t now, Repair *repair)
{
    Text text = {0};
    bool is_class = false, done = entries_read(database, code, &text);
    size_t length = text.length;
    repair->mend(repair->owner, &text, &is_class);
    repair->rooms += text.length > 0;
    if (text.length == 0 || text.length < length)
        text_addf(text.length ? &repair->shortened : &repair->lost, " %s", code);
    int64_t life = (int64_t)(is_class ? repair->class_seconds : repair->room_seconds) * SECOND;
    done = done && (text.length == length || entries_replace(database, code, text.bytes, text.length)) &&
           database_run(database,
                        "INSERT INTO rooms VALUES (?1, ?2, ?3 + ?2, ?4, 0) "
                        "ON CONFLICT DO UPDATE SET expires = ?3 + life",
                        (Value[]){{code}, {.number = life}, {.number = now}, {.number = is_class}});
    text_free(&text);
    return done;
}

static bool mend_rooms(Database *database, int64_t now, Repair *repair)
{
    bool done = entries_file(database);
    sqlite3_stmt *codes = database_query(
        database,
        "SELECT code FROM codes WHERE coalesce((SELECT NOT freed FROM rooms WHERE code = codes.code),"
        "code IN (SELECT code FROM entries)) ORDER BY code",
        NULL);
    while (done && codes && !signals_waiting() && sqlite3_step(codes) == SQLITE_ROW)
        done = mend_room(database, (const char *)sqlite3_column_text(codes, 0), now, repair);
    return database_finish(database, codes) && done;
}

static bool rebuild(Copy *copy, Repair *repair, Error *error)
{
    int64_t wall = wall_clock(), now = age_resume(&copy->from, wall);
    copy->failed = !database_run(&copy->to, "BEGIN", NULL);
    copy_tables(copy, repair);
    repair->games = (int)database_number(&copy->to, "SELECT count(*) FROM games", NULL);
    if (copy->failed || !mend_rooms(&copy->to, now, repair) || !age_note(&copy->to, now, wall) ||
        !database_run(&copy->to, "COMMIT", NULL) ||
        !database_run(&copy->to, "PRAGMA journal_mode = DELETE", NULL)) /* so that all of it is in one file */
        return database_fail(&copy->to, error);
    return !signals_waiting() || fail(error, "interrupted", "interrupted");
}

static bool is_sound(const char *path)
{
    Database database;
    bool sound = database_open(&database, path, &(Error){0}) && database_check(&database);
    database_close(&database);
    return sound;
}

static bool replace_database(const DataFolder *folder, Repair *repair, Error *error)
{
    Copy copy = {0};
    Text draft = {0};
    bool made = database_open_damaged(&copy.from, folder->files[FILE_DATABASE].bytes, error) &&
                data_folder_draft(folder, &draft, error);
    bool done = made && database_open_to_write(&copy.to, draft.bytes, error) && rebuild(&copy, repair, error);
    database_close(&copy.from);
    database_close(&copy.to);
    done = done && data_folder_install(folder, draft.bytes, &repair->kept, error);
    if (made && !done)
        remove(draft.bytes);
    text_free(&draft);
    return done;
}

bool repair_folder(const char *path, Repair *repair, Error *error)
{
    DataFolder folder = data_folder_at(path);
    const char *file = folder.files[FILE_DATABASE].bytes;
    bool taken = (file_state(file).exists || fail(error, "file", "there is no database at %s", file)) &&
                 data_folder_take(&folder, error);
    repair->was_damaged = taken && !is_sound(file);
    bool done = taken && (!repair->was_damaged || replace_database(&folder, repair, error));
    data_folder_close(&folder);
    return done;
}
