/* Appends CSV to a Text, such that a spreadsheet shows each cell as it was written. Commas are put in as
 * needed. */
#pragma once

#include "sheet/reading.h"

/* Text that a spreadsheet would run as a formula (=1+1) or turn into a date or a number (3-5, 007) gets an
 * apostrophe in front. */
void csv_out_text(Text *out, const char *text);
/* For a cell that came from a spreadsheet, whose numbers and dates should stay so. Only a formula is guarded.
 */
void csv_out_verbatim(Text *out, const char *text);
void csv_out_int(Text *out, int64_t value);
/* Six significant digits; an empty cell when not finite. */
void csv_out_real(Text *out, double value);
void csv_out_end_row(Text *out);

/* Call it last. Puts a byte-order mark in front if the text is not all ASCII, or Excel would misread it. */
void csv_out_finish(Text *out);

/* A whole file with every row and column of a reading that has a deck; it reads back as the same deck. If
 * `changed` is not NULL, it has the same cards with other rules, and those are written. A card whose rule
 * changed loses its text, and copies that now differ get a row each. */
void csv_out_reading(Text *out, const Reading *reading, const Deck *changed);

/* The text without the apostrophe that csv_out_text would have put in front of it. */
const char *csv_unguarded(const char *text);
