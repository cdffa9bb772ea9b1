#include "store/backup.h"

#include "os/files.h"
#include "store/database.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool check_target(const Database *database, const char *path, Error *error)
{
    const char *live = sqlite3_db_filename(database->sqlite, "main");
    struct stat status;
    if (file_would_replace(path, live) || file_would_replace(path, sqlite3_filename_wal(live)))
        return fail(error, "same_file", "%s is the database itself", path);
    return stat(path, &status) != 0 || S_ISREG(status.st_mode) ||
           fail(error, "cannot_write", "cannot write %s: it is not a plain file", path);
}

static bool copy(Database *database, const char *path, Error *error)
{
    Text draft = {0};
    text_addf(&draft, "%s%s.XXXXXX", *path == '/' ? "" : "./", path);
    int fd = mkstemp(draft.bytes);
    bool done = false;
    if (fd >= 0 && !database_run(database, "VACUUM INTO ?", (Value[]){{draft.bytes}}))
        database_fail(database, error);
    else if (fd < 0 || fsync(fd) != 0 || rename(draft.bytes, path) != 0)
        error_set(error, "cannot_write", "%s", strerror(errno));
    else
        done = true;
    if (fd >= 0)
        close(fd);
    if (fd >= 0 && !done)
        unlink(draft.bytes);
    text_free(&draft);
    return done || fail_at(error, "cannot write %s", path);
}

bool backup_write(const char *folder, const char *path, Error *error)
{
    Database database;
    bool done = database_open(&database, folder, error) && check_target(&database, path, error) &&
                copy(&database, path, error);
    database_close(&database);
    return done;
}
