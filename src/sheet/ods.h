/* OpenDocument spreadsheets. */
#pragma once

#include "sheet/archive.h"
#include "sheet/workbook.h"

bool ods_is_in(const Archive *archive);
bool ods_read(Archive *archive, Workbook *book, Error *error);

/* The same XML with no archive around it: a .fods file. */
bool ods_read_flat(const char *bytes, size_t length, Workbook *book, Error *error);
