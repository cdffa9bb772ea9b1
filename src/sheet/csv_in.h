/* Text with separators, as a workbook of one sheet. */
#pragma once

#include "sheet/workbook.h"

/* `text` has plain line ends. The separator is the one in a "sep=" line, which is not counted as a row
 * because spreadsheets don't show it; or else the one that brings out a deck's header. */
bool csv_in_read(const char *text, Workbook *book, Error *error);

/* The same with this separator. */
bool csv_in_split(const char *text, char separator, Workbook *book, Error *error);
