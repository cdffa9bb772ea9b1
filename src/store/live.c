#include "store/live.h"

#include <stdio.h>

enum {
    MOST_LOG_PAGES = 1000,
    MOST_CHECKED_BYTES =
        64 << 20, /* a larger file would hold up the start: its damage shows when it is met */
};

/* Where SQLite has the file: the log stands beside the database's real name, behind any link. */
static FileState state_of(const Live *live, int file)
{
    Text path = {0};
    if (file == FILE_DATABASE)
        text_add(&path, live->folder.files[file].bytes);
    else
        text_addf(&path, "%s-%s", sqlite3_db_filename(live->database.sqlite, "main"),
                  file == FILE_WAL ? "wal" : "shm");
    FileState state = file_state(path.bytes);
    text_free(&path);
    return state;
}

static int64_t outside_commits(Live *live)
{
    return database_number(&live->database, "PRAGMA data_version", NULL);
}

/* After a write that we can account for. A file that has been replaced meanwhile is still to be noticed. */
static void remember_files(Live *live)
{
    live->outside_commits = outside_commits(live);
    for (int file = 0; file < FILE_COUNT; file++) {
        FileState state = state_of(live, file);
        if (!live->files[file].exists || file_is_same(state, live->files[file]))
            live->files[file] = state;
    }
}

/* With this hook SQLite leaves the log alone, so the database's file changes only in live_fold_log. */
static int note_log(void *owner, sqlite3 *sqlite, const char *name, int pages)
{
    (void)sqlite;
    (void)name;
    ((Live *)owner)->log_pages = pages;
    return SQLITE_OK;
}

/* A server that crashed may have been about to empty the log. */
static void watch_files(Live *live)
{
    sqlite3_wal_hook(live->database.sqlite, note_log, live);
    for (int file = 0; file < FILE_COUNT; file++)
        live->files[file] = (FileState){0};
    remember_files(live);
    if (live->files[FILE_DATABASE].size <= MOST_CHECKED_BYTES)
        database_check(&live->database);
    live->holds_erased = true;
    live->overwritten = false;
}

static bool open_both(const Live *live, Database *writer, Database *reader, Error *error)
{
    const char *path = live->folder.files[FILE_DATABASE].bytes;
    return database_open_to_write(writer, path, error) && database_open(reader, path, error);
}

bool live_open(Live *live, const char *folder, Database *reader, Error *error)
{
    *live = (Live){data_folder_at(folder)};
    bool open = data_folder_take(&live->folder, error) && open_both(live, &live->database, reader, error);
    if (open)
        watch_files(live);
    else if (database_is_damaged(&live->database))
        error_set(error, error->code, "%s; try \"divvy repair\", or \"divvy restore\" with a backup",
                  error->message);
    return open;
}

void live_close(Live *live)
{
    database_close(&live->database);
    data_folder_close(&live->folder);
    text_free(&live->draft);
}

/* As by `cp`, which keeps the file and changes its bytes. SQLite itself cuts only a long log. */
static bool is_overwritten(Live *live, const FileState *now)
{
    const FileState *then = live->files;
    bool log_is_cut = now[FILE_WAL].size < then[FILE_WAL].size && now[FILE_WAL].size < KEPT_LOG_BYTES;
    if (!log_is_cut && now[FILE_DATABASE].written_at == then[FILE_DATABASE].written_at) {
        live->files[FILE_WAL] = now[FILE_WAL];
        return false;
    }
    int64_t commits = outside_commits(live);
    if (commits < 0 || commits == live->outside_commits)
        return true;
    remember_files(live);
    return false;
}

bool live_is_in_place(Live *live, Error *sign)
{
    FileState now[FILE_COUNT];
    for (int file = FILE_DATABASE; file >= 0; file--) {
        now[file] = state_of(live, file);
        if (file_is_same(now[file], live->files[file]))
            continue;
        /* Closing would delete whatever has the log's name by then. */
        database_fold_on_close(&live->database, false);
        return fail(sign, "store_displaced", "%s was %s", live->folder.files[file].bytes,
                    now[file].exists ? "replaced" : "deleted or moved");
    }
    live->overwritten = live->overwritten || is_overwritten(live, now);
    if (!live->overwritten)
        return true;
    database_fold_on_close(&live->database, false);
    return fail(sign, "store_displaced", "another program wrote over %s or its log",
                live->folder.files[FILE_DATABASE].bytes);
}

/* Nothing is committed between tries, so one draft serves them all. */
static bool write_draft(Live *live, Error *error)
{
    if (live->draft.length && file_state(live->draft.bytes).exists)
        return true;
    text_truncate(&live->draft, 0);
    if (!folder_make(live->folder.path, error) || !data_folder_draft(&live->folder, &live->draft, error))
        return false;
    if (database_copy_pages(&live->database, live->draft.bytes, error))
        return true;
    draft_discard(&live->draft);
    return fail_at(error, "the open files can't be copied");
}

bool live_rescue(Live *live, Database *reader, Text *kept, Error *error)
{
    if (!write_draft(live, error))
        return false;
    if (!data_folder_take(&live->folder, error))
        return fail_at(error, "the rooms and games are saved in %s, for \"divvy restore\"",
                       live->draft.bytes);
    /* What is left of our own files is in the draft. Kept, it would hold names after their class has gone. */
    for (int file = 0; file < FILE_COUNT; file++)
        if (file_is_same(file_state(live->folder.files[file].bytes), live->files[file]))
            remove(live->folder.files[file].bytes);
    Database writer = {0};
    *reader = (Database){0};
    if (!data_folder_install(&live->folder, live->draft.bytes, kept, error))
        return false;
    if (!open_both(live, &writer, reader, error)) {
        database_close(reader);
        database_close(&writer);
        for (int file = 0; file < FILE_COUNT; file++) /* ours, to the next try */
            live->files[file] = file_state(live->folder.files[file].bytes);
        return false;
    }
    database_close(&live->database);
    live->database = writer;
    watch_files(live);
    return true;
}

void live_fold_log(Live *live, int patience)
{
    if ((!live->holds_erased && live->log_pages < MOST_LOG_PAGES) || !live_is_in_place(live, &(Error){0}))
        return;
    sqlite3 *sqlite = live->database.sqlite;
    int mode = live->holds_erased ? SQLITE_CHECKPOINT_TRUNCATE : SQLITE_CHECKPOINT_PASSIVE;
    sqlite3_busy_timeout(sqlite, patience);
    if (sqlite3_wal_checkpoint_v2(sqlite, "main", mode, NULL, NULL) == SQLITE_OK && live->holds_erased) {
        sqlite3_db_release_memory(sqlite); /* pages in memory are not wiped, and would go to the log again */
        live->holds_erased = false;
    }
    sqlite3_busy_timeout(sqlite, LOCK_WAIT_MILLISECONDS);
    live->log_pages = 0;
    remember_files(live);
}
