#include "store/folder.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

static const char *const NAMES[FILE_COUNT] = {"divvy.db-shm", "divvy.db-wal", "divvy.db"};

DataFolder data_folder_at(const char *path)
{
    DataFolder folder = {path};
    for (int i = 0; i < FILE_COUNT; i++)
        text_addf(&folder.files[i], "%s/%s", path, NAMES[i]);
    return folder;
}

void data_folder_close(DataFolder *folder)
{
    folder_unlock(&folder->lock);
    for (int i = 0; i < FILE_COUNT; i++)
        text_free(&folder->files[i]);
}

bool data_folder_take(DataFolder *folder, Error *error)
{
    if (folder_make(folder->path, error) && folder_lock(&folder->lock, folder->path, error))
        return true;
    if (strcmp(error->code, "folder_in_use") == 0)
        error_set(error, "folder_in_use",
                  "the data folder %s is in use by another divvy server: stop that one, or choose another "
                  "folder with --data",
                  folder->path);
    return false;
}

bool data_folder_draft(const DataFolder *folder, Text *draft, Error *error)
{
    text_addf(draft, "%s/draft-", folder->path);
    return file_make_unique(draft, error) || fail_at(error, "cannot write in %s", folder->path);
}

void draft_discard(Text *draft)
{
    if (draft->length)
        remove(draft->bytes);
    text_free(draft);
}

static bool set_aside(const DataFolder *folder, int file, Text *kept, Error *error)
{
    if (!kept->length) {
        char day[sizeof "2026-01-31"];
        strftime(day, sizeof day, "%F", gmtime_r(&(time_t){time(NULL)}, &(struct tm){0}));
        text_addf(kept, "%s/replaced-%s-", folder->path, day);
        if (!folder_make_unique(kept, error))
            return false;
    }
    Text path = {0};
    text_addf(&path, "%s/%s", kept->bytes, NAMES[file]);
    bool moved = file_move(folder->files[file].bytes, path.bytes, error);
    text_free(&path);
    return moved;
}

/* The log leaves first, so that a crash can't leave it beside a database that is not its own. */
bool data_folder_install(const DataFolder *folder, const char *draft, Text *kept, Error *error)
{
    remove(folder->files[FILE_SHM].bytes); /* SQLite builds it anew from the log */
    for (int file = FILE_WAL; file < FILE_COUNT; file++)
        if (file_state(folder->files[file].bytes).exists && !set_aside(folder, file, kept, error))
            return false;
    file_give_to_owner(draft, folder->path);
    return file_move(draft, folder->files[FILE_DATABASE].bytes, error);
}
