/* Whole files in and out. The path "-" is standard input or output. */
#pragma once

#include "base/text.h"

/* Appends the file to `contents`; refuses one of more than `most` bytes. */
bool file_read(const char *path, size_t most, Text *contents, Error *error);

/* All or nothing: the file holds its old contents until the new ones are on disk. A reader of standard output
 * that has seen enough, such as `head`, is no fault. */
bool file_write(const char *path, const void *bytes, size_t length, Error *error);

/* Refuses now what file_write would refuse after long work. */
bool file_check_writable(const char *path, Error *error);

/* True when both are one file, by whatever names. */
bool file_would_replace(const char *output, const char *input);

/* How a message names the file. */
const char *file_label(const char *path);

/* Makes the folder and its parents, for the user's eyes only. */
bool folder_make(const char *path, Error *error);

/* Appends Divvy's folder under $XDG_DATA_HOME or ~/.local/share, without making it. */
bool folder_for_data(Text *path, Error *error);
