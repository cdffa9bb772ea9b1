#include "store/database.h"

#include "base/memory.h"
#include "os/files.h"
#include "store/wiping.h"

#include <assert.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { APPLICATION_ID = 0x44495659 /* "DIVY" */ };

/* Step N takes a database from format N to format N + 1. Add steps, and never change one. Times are
 * milliseconds by the store's own clock: see age.h. */
static const char *const MIGRATIONS[] = {
    "CREATE TABLE rooms (code TEXT PRIMARY KEY, life INTEGER NOT NULL, expires INTEGER NOT NULL,"
    "                    owns_games INTEGER NOT NULL, freed INTEGER NOT NULL DEFAULT 0) WITHOUT ROWID;"
    "CREATE INDEX rooms_by_expiry ON rooms (freed, expires);"
    "CREATE TABLE entries (code TEXT NOT NULL, number INTEGER NOT NULL, text TEXT NOT NULL,"
    "                      PRIMARY KEY (code, number)) WITHOUT ROWID;"
    "CREATE TABLE recent (id INTEGER PRIMARY KEY, code TEXT NOT NULL, text TEXT);"
    "CREATE TABLE games (id TEXT PRIMARY KEY, code TEXT NOT NULL, finished INTEGER NOT NULL,"
    "                    record TEXT NOT NULL);"
    "CREATE INDEX games_by_age ON games (finished);"
    "CREATE TABLE probe (id INTEGER PRIMARY KEY, filler BLOB);",

    "CREATE TABLE clock (id INTEGER PRIMARY KEY, time INTEGER NOT NULL, wall INTEGER NOT NULL);",
};

enum { FORMAT = COUNT_OF(MIGRATIONS) };

static sqlite3_stmt *prepare(Database *database, const char *sql)
{
    int at = 0;
    while (database->prepared[at].sql && database->prepared[at].sql != sql)
        at++;
    assert(at < MOST_STATEMENTS - 1);
    database->prepared[at].sql = sql;
    if (!database->prepared[at].statement)
        sqlite3_prepare_v2(database->sqlite, sql, -1, &database->prepared[at].statement, NULL);
    return database->prepared[at].statement;
}

sqlite3_stmt *database_query(Database *database, const char *sql, const Value *values)
{
    sqlite3_stmt *statement = prepare(database, sql);
    for (int i = 0; values && i < sqlite3_bind_parameter_count(statement); i++) {
        if (values[i].text)
            sqlite3_bind_text(statement, i + 1, values[i].text, values[i].length ? (int)values[i].length : -1,
                              SQLITE_STATIC);
        else
            sqlite3_bind_int64(statement, i + 1, values[i].number);
    }
    return statement;
}

bool database_is_damaged(const Database *database)
{
    return database->fault.code && strcmp(database->fault.code, "store_damaged") == 0;
}

static void note_damage(Database *database, const char *sign)
{
    error_set(&database->fault, "store_damaged", "the database is damaged (%s)", sign);
}

/* SQLite calls much that the system refuses a "disk I/O error". Our statements are constants, so a plain
 * SQLITE_ERROR means that a table or a column has gone. */
static void note_fault(Database *database)
{
    int code = sqlite3_errcode(database->sqlite), cause = sqlite3_system_errno(database->sqlite);
    bool of_system = (code == SQLITE_IOERR || code == SQLITE_CANTOPEN) && cause;
    if (database_is_damaged(database))
        return;
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR)
        note_damage(database, sqlite3_errmsg(database->sqlite));
    else if (code == SQLITE_FULL || (of_system && cause == ENOSPC))
        error_set(&database->fault, "store_failed", "the disk is full");
    else
        error_set(&database->fault, code == SQLITE_BUSY ? "store_locked" : "store_failed", "%s",
                  of_system ? strerror(cause) : sqlite3_errmsg(database->sqlite));
}

bool database_fail(const Database *database, Error *error)
{
    *error = database->fault;
    return false;
}

bool database_finish(Database *database, sqlite3_stmt *statement)
{
    bool done = statement && sqlite3_reset(statement) == SQLITE_OK;
    if (!done)
        note_fault(database);
    return done;
}

bool database_run(Database *database, const char *sql, const Value *values)
{
    sqlite3_stmt *statement = database_query(database, sql, values);
    if (statement)
        sqlite3_step(statement);
    return database_finish(database, statement);
}

int64_t database_number(Database *database, const char *sql, const Value *values)
{
    sqlite3_stmt *statement = database_query(database, sql, values);
    int64_t number =
        statement && sqlite3_step(statement) == SQLITE_ROW ? sqlite3_column_int64(statement, 0) : -1;
    database_finish(database, statement);
    return number;
}

void database_roll_back(Database *database)
{
    if (!sqlite3_get_autocommit(database->sqlite))
        database_run(database, "ROLLBACK", NULL);
}

bool database_check(Database *database)
{
    if (database_number(database, "SELECT integrity_check = 'ok' FROM pragma_integrity_check", NULL) == 0)
        note_damage(database, "it fails SQLite's integrity check");
    database_run(database, "SELECT 1 FROM rooms, entries, recent, games, probe LIMIT 0", NULL);
    return !database_is_damaged(database);
}

static bool execute(Database *database, const char *sql, Error *error)
{
    if (sqlite3_exec(database->sqlite, sql, NULL, NULL, NULL) == SQLITE_OK)
        return true;
    note_fault(database);
    return database_fail(database, error);
}

static int64_t format_of(Database *database)
{
    return database_number(database, "PRAGMA user_version", NULL);
}

static bool check_format(Database *database, Error *error)
{
    int64_t tables = database_number(database, "SELECT count(*) FROM sqlite_schema", NULL);
    if (tables < 0)
        return database_fail(database, error);
    int64_t format = format_of(database);
    if (format > FORMAT)
        return fail(error, "newer_database",
                    "it has format %lld, from a newer Divvy; this one reads up to format %d and has left it "
                    "untouched",
                    (long long)format, FORMAT);
    if (database_number(database, "PRAGMA auto_vacuum", NULL) > 0)
        return fail(error, "foreign_database", "it has been set to auto_vacuum, which Divvy can't use");
    bool ours = format > 0 && database_number(database, "PRAGMA application_id", NULL) == APPLICATION_ID;
    return ours || (tables == 0 && format == 0) ||
           fail(error, "foreign_database", "it is not a Divvy database");
}

/* A backup's header says that it has no log. So a log beside it is another database's, and reading the two
 * together would ruin it. Closing a descriptor of our own would drop SQLite's locks, so we read through its.
 */
static bool check_log_is_its_own(Database *database, Error *error)
{
    enum { JOURNAL_MODE_AT = 18, WITHOUT_LOG = 1 };
    sqlite3_file *file = NULL;
    unsigned char mode = 0;
    sqlite3_file_control(database->sqlite, "main", SQLITE_FCNTL_FILE_POINTER, (void *)&file);
    file->pMethods->xRead(file, &mode, 1, JOURNAL_MODE_AT);
    return mode != WITHOUT_LOG ||
           fail(error, "stray_log",
                "it is a backup, but the -wal file beside it belongs to the database that was there before: "
                "move the backup out of the folder, and put it back with \"divvy restore\"");
}

void database_fold_on_close(Database *database, bool fold)
{
    sqlite3_db_config(database->sqlite, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, !fold, NULL);
}

static bool connect_to(Database *database, const char *path, Error *error)
{
    Text name = {0}; /* that SQLite can't take for a URI */
    text_addf(&name, "%s%s", *path == '/' ? "" : "./", path);
    *database = (Database){0};
    int opened = sqlite3_open_v2(name.bytes, &database->sqlite, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX,
                                 wiping_vfs());
    text_free(&name);
    if (opened != SQLITE_OK) {
        note_fault(database);
        return database_fail(database, error);
    }
    sqlite3_busy_timeout(database->sqlite, LOCK_WAIT_MILLISECONDS);
    FileState log = file_state(sqlite3_filename_wal(sqlite3_db_filename(database->sqlite, "main")));
    /* Closing would fold a log that was lying there into the file, even one that we refuse. */
    database_fold_on_close(database, !log.exists);
    return log.size == 0 || check_log_is_its_own(database, error);
}

bool database_open(Database *database, const char *path, Error *error)
{
    return (connect_to(database, path, error) && check_format(database, error) &&
            execute(database, "PRAGMA cache_size = -128", error)) ||
           fail_at(error, "%s", path);
}

bool database_open_damaged(Database *database, const char *path, Error *error)
{
    return (connect_to(database, path, error) && execute(database, "PRAGMA writable_schema = ON", error) &&
            check_format(database, error)) ||
           fail_at(error, "%s", path);
}

static bool migrate(Database *database, Error *error)
{
    bool done = true;
    for (int format = (int)format_of(database); done && format >= 0 && format < FORMAT; format++) {
        Text step = {0};
        text_addf(&step, "BEGIN IMMEDIATE; %s PRAGMA application_id = %d; PRAGMA user_version = %d; COMMIT",
                  MIGRATIONS[format], APPLICATION_ID, format + 1);
        done = execute(database, step.bytes, error);
        text_free(&step);
    }
    return done;
}

bool database_open_to_write(Database *database, const char *path, Error *error)
{
    *database = (Database){0};
    if (!file_make_private(path, error) || !database_open(database, path, error))
        return false;
    database_fold_on_close(database, true);
    char settings[256];
    snprintf(settings, sizeof settings,
             "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;"
             "PRAGMA cache_size = -512; PRAGMA temp_store = MEMORY; PRAGMA journal_size_limit = %d;"
             "PRAGMA max_page_count = " WIPING_MOST_PAGES,
             KEPT_LOG_BYTES);
    return (execute(database, settings, error) && migrate(database, error)) || fail_at(error, "%s", path);
}

bool database_copy_pages(Database *database, const char *path, Error *error)
{
    Database to;
    bool opened = database_open(&to, path, error);
    sqlite3_backup *copy = opened ? sqlite3_backup_init(to.sqlite, "main", database->sqlite, "main") : NULL;
    int result = copy ? sqlite3_backup_step(copy, -1) : SQLITE_ERROR;
    sqlite3_backup_finish(copy);
    database_close(&to);
    return result == SQLITE_DONE || (opened && fail(error, "store_failed", "%s", sqlite3_errstr(result)));
}

void database_close(Database *database)
{
    for (int i = 0; database->prepared[i].sql; i++)
        sqlite3_finalize(database->prepared[i].statement);
    sqlite3_close(database->sqlite);
    *database = (Database){0};
}
