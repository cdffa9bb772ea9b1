/* A copy of a data folder's database as it stood at one instant, whether or not a server is running. */
#pragma once

#include "base/error.h"

/* All or nothing: a file that was at `path` stays until the copy is on disk. */
bool backup_write(const char *folder, const char *path, Error *error);
