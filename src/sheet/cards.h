/* The last step of a reading: rows of cells become cards, and a deck if all are sound. */
#pragma once

#include "sheet/reading.h"
#include "sheet/workbook.h"

/* An empty cell has its place too, and the text "". */
typedef struct {
    Cell cells[FIELD_COUNT];
} CellRow;

/* `count` may be more than the READING_MOST_ROWS that `rows` holds. */
void reading_take_cards(Reading *reading, const CellRow *rows, int count);
