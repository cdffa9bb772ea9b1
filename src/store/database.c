#include "store/database.h"

#include "base/memory.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

enum { APPLICATION_ID = 0x44495659 /* "DIVY" */, BUSY_MILLISECONDS = 2000 };

/* Step N takes a database from format N to format N + 1. Add steps, and never change one. Times are
 * milliseconds since 1970. */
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

bool database_run(Database *database, const char *sql, const Value *values)
{
    sqlite3_stmt *statement = database_query(database, sql, values);
    if (statement)
        sqlite3_step(statement);
    return statement && sqlite3_reset(statement) == SQLITE_OK;
}

int64_t database_number(Database *database, const char *sql, const Value *values)
{
    sqlite3_stmt *statement = database_query(database, sql, values);
    int64_t number =
        statement && sqlite3_step(statement) == SQLITE_ROW ? sqlite3_column_int64(statement, 0) : -1;
    sqlite3_reset(statement);
    return number;
}

bool database_fail(const Database *database, Error *error)
{
    bool locked = sqlite3_errcode(database->sqlite) == SQLITE_BUSY;
    return fail(error, locked ? "store_locked" : "store_failed", "%s", sqlite3_errmsg(database->sqlite));
}

static bool execute(Database *database, const char *sql, Error *error)
{
    return sqlite3_exec(database->sqlite, sql, NULL, NULL, NULL) == SQLITE_OK ||
           database_fail(database, error);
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
    bool ours = format > 0 && database_number(database, "PRAGMA application_id", NULL) == APPLICATION_ID;
    return ours || (tables == 0 && format == 0) ||
           fail(error, "foreign_database", "it is not a Divvy database");
}

static bool open_file(Database *database, const char *path, Error *error)
{
    Text log = {0};
    text_addf(&log, "%s-wal", path);
    bool has_log = access(log.bytes, F_OK) == 0;
    text_free(&log);
    if (sqlite3_open_v2(path, &database->sqlite, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL) !=
        SQLITE_OK)
        return fail(error, "store_failed", "%s", strerror(sqlite3_system_errno(database->sqlite)));
    sqlite3_busy_timeout(database->sqlite, BUSY_MILLISECONDS);
    /* Closing would fold a log that was lying there into the file, even one that we refuse. */
    sqlite3_db_config(database->sqlite, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log, NULL);
    return check_format(database, error) && execute(database, "PRAGMA cache_size = -128", error);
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

static bool prepare_to_write(Database *database, Error *error)
{
    sqlite3_db_config(database->sqlite, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false, NULL);
    return execute(
               database,
               "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;"
               "PRAGMA cache_size = -512; PRAGMA temp_store = MEMORY; PRAGMA journal_size_limit = 8388608",
               error) &&
           migrate(database, error);
}

/* SQLite would make it readable by all. */
static bool create_private(const char *path, Error *error)
{
    int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (fd >= 0)
        close(fd);
    return fd >= 0 || errno == EEXIST || fail(error, "store_failed", "%s", strerror(errno));
}

static bool open_in(Database *database, const char *folder, bool to_write, Error *error)
{
    Text path = {0};
    text_addf(&path, "%s%s/" DATABASE_NAME, strncmp(folder, "file:", strlen("file:")) ? "" : "./", folder);
    *database = (Database){0};
    bool open = to_write ? create_private(path.bytes, error) && open_file(database, path.bytes, error) &&
                               prepare_to_write(database, error)
                         : open_file(database, path.bytes, error);
    if (!open)
        error_locate(error, "%s", path.bytes);
    text_free(&path);
    return open;
}

bool database_open(Database *database, const char *folder, Error *error)
{
    return open_in(database, folder, false, error);
}

bool database_open_to_write(Database *database, const char *folder, Error *error)
{
    return open_in(database, folder, true, error);
}

void database_close(Database *database)
{
    for (int i = 0; database->prepared[i].sql; i++)
        sqlite3_finalize(database->prepared[i].statement);
    sqlite3_close(database->sqlite);
    *database = (Database){0};
}
