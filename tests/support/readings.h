/* Checks on what came of reading a deck. Each ends the reading. */
#pragma once

#include "sheet/reading.h"

Reading read_text(const char *text);
Reading read_file(const char *path);

/* The same cards, names and rules, to the byte. */
void check_same_deck(Reading reading, Reading expected);

/* The reading has no deck, and one of its problems, as told, holds `part`. */
void check_refused(Reading reading, const char *part);

/* Every problem, a line each. The caller frees it. */
char *problems_of(Reading reading);
