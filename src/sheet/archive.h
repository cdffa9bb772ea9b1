/* The zip archive that an xlsx or ods file is, read from memory. */
#pragma once

#include "sheet/xml.h"

enum { ARCHIVE_MOST_UNPACKED_BYTES = 16 << 20 };

typedef struct {
    struct zip *zip;
    size_t unpacked; /* so far; parts that are never read, such as pictures, cost nothing */
} Archive;

/* Borrows the bytes until archive_close. */
bool archive_open(Archive *archive, const void *bytes, size_t length, Error *error);
void archive_close(Archive *archive);

bool archive_has(const Archive *archive, const char *part);

bool archive_read_xml(Archive *archive, const char *part, const XmlHandlers *handlers, void *context,
                      Error *error);
