/* A deck as people list it in a message, a card on each line: "8: 11, 13 and 19",
 * "8. Cuff Links - odd numbers", "Cuff Links (8): primes". */
#pragma once

#include "sheet/reading.h"

/* At least half of the lines start like that. */
bool listed_fits(const char *text);

/* A line that does not becomes a card with no number, and the whole line as its rule. */
void listed_read(const char *text, Reading *reading);
