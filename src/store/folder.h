/* The data folder, and putting another database in it. Not for use outside store/. */
#pragma once

#include "os/files.h"

/* SQLite's files: the index of the log, the log, and the database. */
enum { FILE_SHM, FILE_WAL, FILE_DATABASE, FILE_COUNT };

typedef struct {
    const char *path;
    Text files[FILE_COUNT];
    FolderLock lock;
} DataFolder;

/* Touches nothing. `path` must outlive it. */
DataFolder data_folder_at(const char *path);
void data_folder_close(DataFolder *folder);

/* Makes it if need be, and holds it against servers and other commands. */
bool data_folder_take(DataFolder *folder, Error *error);

/* Makes an empty file in it, in which to build a database, and gives its path. */
bool data_folder_draft(const DataFolder *folder, Text *draft, Error *error);
/* Deletes it, if it is still there, and frees the path. */
void draft_discard(Text *draft);
/* Makes the draft, which is closed, the folder's database. The files that were there, if any, go together to
 * a new folder inside it, whose path `kept` gets. */
bool data_folder_install(const DataFolder *folder, const char *draft, Text *kept, Error *error);
