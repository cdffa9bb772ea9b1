#include "store/backup.h"

#include "os/signals.h"
#include "store/database.h"
#include "store/folder.h"

enum { STEPS_BETWEEN_LOOKS = 1000 };

static int is_interrupted(void *unused)
{
    (void)unused;
    return signals_waiting();
}

/* Into an empty file. */
static bool copy(Database *database, const char *draft, Error *error)
{
    sqlite3_progress_handler(database->sqlite, STEPS_BETWEEN_LOOKS, is_interrupted, NULL);
    const char *not_a_uri = *draft == '/' ? "" : "./";
    return (database_run(database, "VACUUM INTO ? || ?", (Value[]){{not_a_uri}, {draft}}) ||
            database_fail(database, error)) &&
           (!signals_waiting() || fail(error, "interrupted", "interrupted"));
}

static bool check_not_live(const DataFolder *folder, const char *path, Error *error)
{
    for (int file = 0; file < FILE_COUNT; file++)
        if (file_would_replace(path, folder->files[file].bytes))
            return fail(error, "same_file", "%s is the database itself", path);
    return true;
}

static bool write_copy(Database *database, const char *path, Error *error)
{
    FileState target = file_state(path);
    if (target.exists && !target.is_plain)
        return fail(error, "cannot_write", "cannot write %s: it is not a plain file", path);
    Text draft = {0};
    text_addf(&draft, "%s.", path);
    bool done = file_make_unique(&draft, error) && copy(database, draft.bytes, error) &&
                file_move(draft.bytes, path, error);
    draft_discard(&draft);
    return done || fail_at(error, "cannot write %s", path);
}

bool backup_write(const char *folder_path, const char *path, Error *error)
{
    DataFolder folder = data_folder_at(folder_path);
    Database database;
    bool done = database_open(&database, folder.files[FILE_DATABASE].bytes, error) &&
                check_not_live(&folder, path, error) && write_copy(&database, path, error);
    /* If the server stopped meanwhile, we kept it from emptying a log that may hold what it erased. */
    if (done)
        database_fold_on_close(&database, true);
    database_close(&database);
    data_folder_close(&folder);
    return done;
}

static bool check_backup(Database *backup, const char *path, Error *error)
{
    if (database_number(backup, "PRAGMA user_version", NULL) == 0)
        return fail(error, "foreign_database", "%s: it is not a Divvy database", path);
    return database_check(backup) || database_fail(backup, error) || fail_at(error, "%s", path);
}

bool backup_restore(const char *folder_path, const char *path, Text *kept, Error *error)
{
    DataFolder folder = data_folder_at(folder_path);
    Database backup = {0};
    Text draft = {0};
    bool done = check_not_live(&folder, path, error) && database_open(&backup, path, error) &&
                check_backup(&backup, path, error) && data_folder_take(&folder, error) &&
                data_folder_draft(&folder, &draft, error) && copy(&backup, draft.bytes, error) &&
                data_folder_install(&folder, draft.bytes, kept, error);
    draft_discard(&draft);
    database_close(&backup);
    data_folder_close(&folder);
    return done;
}
