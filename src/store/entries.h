/* A room's text in the database. Not for use outside store/.
 *
 * Filing each move under its room would rewrite a page of the disk for every move. So what is appended goes
 * to the end of one short table, `recent`, where a whole commit shares a page, and is filed in `entries` a
 * few thousand moves later. A row of `recent` with no text cancels that room's rows before it.
 *
 * Each function needs a transaction around it, and is false on failure. */
#pragma once

#include "store/database.h"

bool entries_read(Database *database, const char *code, Text *text);

bool entries_append(Database *database, const char *code, const char *text, size_t length);
/* With a length of 0 the room is left with no text. */
bool entries_replace(Database *database, const char *code, const char *text, size_t length);
/* Leaves no cancelled rows behind either. */
bool entries_erase(Database *database, const char *code);

bool entries_need_filing(Database *database);
bool entries_file(Database *database);
