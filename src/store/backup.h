/* A whole database out of a data folder, or into one. Each of these is all or nothing, and gives up early if
 * signals_waiting. */
#pragma once

#include "base/text.h"

/* Copies the database as it stood at one instant, whether or not a server is running. */
bool backup_write(const char *folder, const char *path, Error *error);

/* Checks a backup, and makes a copy of it the folder's database. Refuses while a server has the folder. If
 * there was a database, `kept` gets the path of the folder that it has moved to. */
bool backup_restore(const char *folder, const char *path, Text *kept, Error *error);
