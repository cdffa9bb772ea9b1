/* Undoes what spreadsheets and word processors do to typed text, so that a deck is the same in any of them.
 */
#pragma once

#include <stdbool.h>

/* A new string on one line, with single plain spaces and none at the ends, straight quotes, hyphens for
 * short dashes, and accents joined to their letters. NULL for bad UTF-8.
 * `is_prose` keeps what only a name has a use for: long dashes, wide letters and invisible joiners. */
char *tidy_text(const char *text, bool is_prose);
