#include "store/wiping.h"

#include <sqlite3.h>
#include <string.h>

/* From https://sqlite.org/fileformat.html#b_tree_pages */
enum { INDEX_INTERIOR = 2, TABLE_INTERIOR = 5, INDEX_LEAF = 10, TABLE_LEAF = 13 };
enum { PAGE_BYTES = 4096, LEAF_HEADER = 8, INTERIOR_HEADER = 12, CELL_COUNT_AT = 3, CONTENT_START_AT = 5 };

static sqlite3_vfs *usual_vfs, vfs;
static const sqlite3_io_methods *usual_methods;
static sqlite3_io_methods methods;

static int two_bytes(const unsigned char *bytes)
{
    return bytes[0] << 8 | bytes[1];
}

/* A page of rows is a header, two bytes for each row, unused space, and then the rows. */
static void wipe(unsigned char *page)
{
    int header = page[0] == INDEX_LEAF || page[0] == TABLE_LEAF           ? LEAF_HEADER
                 : page[0] == INDEX_INTERIOR || page[0] == TABLE_INTERIOR ? INTERIOR_HEADER
                                                                          : 0;
    int start = header + 2 * two_bytes(page + CELL_COUNT_AT), end = two_bytes(page + CONTENT_START_AT);
    if (header && start < end && end <= PAGE_BYTES)
        memset(page + start, 0, end - start);
}

static int write_wiped(sqlite3_file *file, const void *bytes, int length, sqlite3_int64 offset)
{
    if (length != PAGE_BYTES)
        return usual_methods->xWrite(file, bytes, length, offset);
    unsigned char page[PAGE_BYTES];
    memcpy(page, bytes, sizeof page);
    wipe(page);
    return usual_methods->xWrite(file, page, length, offset);
}

/* The first database is opened before any other thread starts. */
static int open_wiping(sqlite3_vfs *unused, const char *name, sqlite3_file *file, int flags, int *out_flags)
{
    (void)unused;
    int result = usual_vfs->xOpen(usual_vfs, name, file, flags, out_flags);
    if (result != SQLITE_OK || !(flags & SQLITE_OPEN_MAIN_DB))
        return result;
    if (!usual_methods) {
        usual_methods = file->pMethods;
        methods = *usual_methods;
        methods.xWrite = write_wiped;
    }
    if (file->pMethods == usual_methods)
        file->pMethods = &methods;
    return result;
}

const char *wiping_vfs(void)
{
    if (!usual_vfs) {
        usual_vfs = sqlite3_vfs_find(NULL);
        vfs = *usual_vfs;
        vfs.zName = "wiping";
        vfs.xOpen = open_wiping;
        sqlite3_vfs_register(&vfs, 0);
    }
    return vfs.zName;
}
