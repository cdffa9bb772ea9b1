/* The columns of an export. Each is stated once, by a call that writes its heading, its cell or its line of
 * the codebook, so that the three can't drift apart. */
#pragma once

#include "game/measure.h"

typedef enum { ROW_HEADINGS, ROW_CELLS, ROW_CODEBOOK } RowMode;

typedef struct {
    Text *csv;
    RowMode mode;
    const char *file; /* the export's name, for the codebook */
} CsvRow;

/* NULL and NAN give an empty cell. Text stays text in a spreadsheet. */
void column_text(CsvRow row, const char *name, const char *meaning, const char *text);
void column_number(CsvRow row, const char *name, const char *meaning, double number);
void column_measure(CsvRow row, const Measure *measure, double value);
void columns_end(CsvRow row);

void codebook_write_headings(Text *csv);
