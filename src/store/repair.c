/* A query stops at the first damaged page, and never reaches the pages that this one led to. So, in a copy of
 * the file, each page in turn is declared the root of a table, and the types of its rows tell where they
 * belong. Nothing that was erased comes back that way, since free pages are zeroed. */
#include "store/repair.h"

#include "base/memory.h"
#include "os/clock.h"
#include "os/signals.h"
#include "store/age.h"
#include "store/entries.h"
#include "store/folder.h"

enum { SECOND = 1000 };

/* One view of a page for tables with row numbers, and one for those without. */
static const char DECLARE_VIEWS[] =
    "INSERT INTO sqlite_schema VALUES "
    "('table', 'numbered', 'numbered', 1, 'CREATE TABLE numbered (a, b, c, d)'), "
    "('table', 'keyed', 'keyed', 1, 'CREATE TABLE keyed (a, b, c, d, e, PRIMARY KEY (a, b)) WITHOUT ROWID')";

#define ROOM_ROWS "SELECT * FROM keyed WHERE typeof(a) = 'text' AND typeof(e) = 'integer'"
#define ENTRY_ROWS "SELECT a, b, c FROM keyed WHERE typeof(a) = 'text' AND typeof(c) = 'text'"
#define BACKWARD                                                                                             \
    " ORDER BY a DESC, b DESC" /* a keyed page above a damaged one holds rows on both sides of it */

static const struct {
    const char *select, *insert;
} KINDS_OF_ROW[] = {
    {"SELECT rowid, b, c FROM numbered WHERE a IS NULL AND typeof(b) = 'text'",
     "INSERT OR IGNORE INTO recent VALUES (?, ?, ?)"},
    {"SELECT * FROM numbered WHERE typeof(c) = 'integer' AND json_valid(d)",
     "INSERT OR IGNORE INTO games VALUES (?, ?, ?, ?)"},
    {ROOM_ROWS, "INSERT OR IGNORE INTO rooms VALUES (?, ?, ?, ?, ?)"},
    {ENTRY_ROWS, "INSERT OR IGNORE INTO entries VALUES (?, ?, ?)"},
    {ENTRY_ROWS BACKWARD, "INSERT OR IGNORE INTO entries VALUES (?, ?, ?)"},
};

/* As many as can be read. False only if they can't be written. */
static bool copy_rows(Database *from, const char *select, Database *to, const char *insert)
{
    bool written = true;
    sqlite3_stmt *rows = database_query(from, select, NULL);
    while (rows && written && sqlite3_step(rows) == SQLITE_ROW) {
        sqlite3_stmt *row = database_query(to, insert, NULL);
        for (int i = 0; row && i < sqlite3_column_count(rows); i++)
            sqlite3_bind_value(row, i + 1, sqlite3_column_value(rows, i));
        sqlite3_step(row);
        written = database_finish(to, row);
    }
    database_finish(from, rows);
    return written;
}

static bool view_page(Database *pages, int64_t page)
{
    return database_run(pages, "UPDATE sqlite_schema SET rootpage = ? WHERE name IN ('numbered', 'keyed')",
                        (Value[]){{.number = page}}) &&
           sqlite3_exec(pages->sqlite, "PRAGMA writable_schema = RESET; PRAGMA writable_schema = ON", NULL,
                        NULL, NULL) == SQLITE_OK;
}

static bool copy_all_rows(Database *pages, Database *to, Error *error)
{
    int64_t count = database_number(pages, "PRAGMA page_count", NULL);
    if (!database_run(pages, "PRAGMA journal_mode = MEMORY", NULL) ||
        !database_run(pages, "PRAGMA synchronous = OFF", NULL) || !database_run(pages, DECLARE_VIEWS, NULL))
        return database_fail(pages, error);
    for (int64_t page = 2; page <= count && !signals_waiting(); page++) {
        if (!view_page(pages, page))
            return database_fail(pages, error);
        for (int kind = 0; kind < COUNT_OF(KINDS_OF_ROW); kind++)
            if (!copy_rows(pages, KINDS_OF_ROW[kind].select, to, KINDS_OF_ROW[kind].insert))
                return database_fail(to, error);
    }
    return true;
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
    bool done = entries_file(database) &&
                database_run(database,
                             "CREATE TEMP TABLE codes AS SELECT code FROM rooms WHERE NOT freed "
                             "UNION SELECT code FROM entries EXCEPT SELECT code FROM rooms WHERE freed",
                             NULL);
    sqlite3_stmt *codes = database_query(database, "SELECT code FROM codes", NULL);
    while (done && codes && !signals_waiting() && sqlite3_step(codes) == SQLITE_ROW)
        done = mend_room(database, (const char *)sqlite3_column_text(codes, 0), now, repair);
    return database_finish(database, codes) && done;
}

static bool rebuild(Database *pages, Database *to, Repair *repair, Error *error)
{
    int64_t wall = wall_clock(), now = age_resume(pages, wall);
    repair->moves_at_risk = !database_run(pages, "SELECT sum(length(text)) FROM recent", NULL);
    int64_t listed =
        database_number(pages, "SELECT count(finished) FROM games INDEXED BY games_by_age", NULL);
    if (!database_run(to, "BEGIN", NULL))
        return database_fail(to, error);
    if (!copy_all_rows(pages, to, error))
        return false;
    repair->games = (int)database_number(to, "SELECT count(*) FROM games", NULL);
    repair->games_lost = listed > repair->games ? (int)listed - repair->games : 0;
    if (!mend_rooms(to, now, repair) || !age_note(to, now, wall) || !database_run(to, "COMMIT", NULL) ||
        !database_run(to, "PRAGMA journal_mode = DELETE", NULL)) /* so that all of it is in one file */
        return database_fail(to, error);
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
    Database old, pages = {0}, to = {0};
    Text copy = {0}, draft = {0};
    bool done = database_open_damaged(&old, folder->files[FILE_DATABASE].bytes, error) &&
                data_folder_draft(folder, &copy, error) && database_copy_pages(&old, copy.bytes, error) &&
                database_open_damaged(&pages, copy.bytes, error) &&
                data_folder_draft(folder, &draft, error) && database_open_to_write(&to, draft.bytes, error) &&
                rebuild(&pages, &to, repair, error);
    if (!done && database_is_damaged(&old))
        error_set(error, error->code, "%s; nothing can be read, so restore a backup", error->message);
    database_close(&old);
    database_close(&pages);
    database_close(&to);
    done = done && data_folder_install(folder, draft.bytes, &repair->kept, error);
    draft_discard(&copy);
    draft_discard(&draft);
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
