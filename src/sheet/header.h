/* Finds the row of a sheet that names a deck's columns. */
#pragma once

#include "sheet/reading.h"
#include "sheet/workbook.h"

/* How surely a heading names a field. "Title" and "count" may just as well stand over a designer's notes. */
typedef enum { NO_CLAIM, CLAIM_POSSIBLE, CLAIM_USUAL, CLAIM_PROPER } Claim;

typedef struct {
    int row;
    int column[FIELD_COUNT]; /* 0 for a field that the row does not name */
    int rival[FIELD_COUNT];  /* a second column with as good a claim, or 0 */
    Claim claim[FIELD_COUNT];
} HeaderRow;

typedef struct {
    const Sheet *sheet;
    HeaderRow header;
} CardTable;

/* The first complete header; or else the row that names the most fields; or else all zeros. */
HeaderRow header_find(const Sheet *sheet);

/* It names the number and the rule. */
bool header_is_complete(const HeaderRow *header);

/* Higher for a better header; 0 for none. */
int header_score(const HeaderRow *header);

/* A cell of the header's row that may be a misspelling of this field, or NULL. */
const Cell *header_near_miss(const Sheet *sheet, const HeaderRow *header, Field field);

/* The field that a cell with this text would name, or NO_FIELD. */
Field header_field(const char *text);
