/* Whole files in and out. The path "-" is standard input or output. */
#pragma once

#include "base/text.h"

#include <stdint.h>

/* Appends the file to `contents`; refuses one of more than `most` bytes. */
bool file_read(const char *path, size_t most, Text *contents, Error *error);

/* All or nothing: the file holds its old contents until the new ones are on disk. A reader of standard output
 * that has seen enough, such as `head`, is no fault. */
bool file_write(const char *path, const void *bytes, size_t length, Error *error);

/* Refuses now what file_write would refuse after long work. */
bool file_check_writable(const char *path, Error *error);

/* True when both are one file, by whatever names. */
bool file_would_replace(const char *output, const char *input);

/* Appends the path from the root to a file that exists. */
bool file_full_path(const char *path, Text *full, Error *error);

/* How a message names the file. */
const char *file_label(const char *path);

/* What stands at a path just now. All zero if nothing does. */
typedef struct {
    bool exists, is_plain;
    uint64_t device, inode;
    int64_t size, written_at; /* bytes and nanoseconds */
} FileState;

FileState file_state(const char *path);
/* Whether both are one file, whatever has been written to it in between. */
bool file_is_same(FileState one, FileState other);

/* Makes an empty file for the user's eyes only, unless there is one. */
bool file_make_private(const char *path, Error *error);
/* Makes a new private file, or folder, whose name is `path` with six letters added, and adds them to it.
 * If the file can't be made, `path` is left empty. */
bool file_make_unique(Text *path, Error *error);
bool folder_make_unique(Text *path, Error *error);
/* Renames a file, and waits until its contents and its new name are on disk. */
bool file_move(const char *from, const char *to, Error *error);
/* Gives a file that root has made to the owner of the folder, who could not read it otherwise. */
void file_give_to_owner(const char *path, const char *folder);

/* A hold on a folder against other processes. It goes with the process, however that ends. */
typedef struct {
    FileState folder; /* which does not exist while nothing is held */
    int descriptor;
} FolderLock;

/* Takes the folder that is at `path` now, in place of any that `lock` held. The error "folder_in_use" says
 * that another process holds it. */
bool folder_lock(FolderLock *lock, const char *path, Error *error);
void folder_unlock(FolderLock *lock);

/* Makes the folder and its parents, for the user's eyes only. */
bool folder_make(const char *path, Error *error);

/* Makes only the folder itself, for whoever the umask allows. */
bool folder_make_public(const char *path, Error *error);

/* Appends the names in a folder, each ended by a NUL, the last in the alphabet first. */
void folder_list(const char *path, Text *names);

/* Appends Divvy's folder under $XDG_DATA_HOME or ~/.local/share, without making it. */
bool folder_for_data(Text *path, Error *error);
