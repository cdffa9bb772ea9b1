/* Keeps erased names out of the database's file. Not for use outside store/.
 *
 * SQLite's secure_delete zeroes a row that is deleted. But a row that SQLite moved earlier can have left a
 * copy in the unused middle of its old page, and only a VACUUM, which would hold up every room, would clear
 * that. So each page has its middle zeroed on its way to the file. */
#pragma once

/* With more pages, or with auto_vacuum, a page of another kind could begin like a page of rows. */
#define WIPING_MOST_PAGES "33554431"

/* The name of a VFS that does so, and is SQLite's usual one in all else. */
const char *wiping_vfs(void);
