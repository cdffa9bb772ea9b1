/* Pasted text, with or without a header: cells from a spreadsheet, lines of CSV, or a list such as
 * "8: 11, 13 and 19". Every word ends up in some card, and a doubtful guess gets a warning. */
#pragma once

#include "sheet/reading.h"

/* `text` is UTF-8 with plain line ends. */
void pasted_read(const char *text, Reading *reading);
