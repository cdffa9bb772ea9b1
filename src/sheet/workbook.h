/* Sheets of cells, whatever kind of file they came from. Only cells that hold something are kept. */
#pragma once

#include "base/text.h"

#include <stdint.h>

enum {
    WORKBOOK_MOST_CELLS = 100000,
    WORKBOOK_MOST_SHEETS = 100,
    /* As in Excel and LibreOffice. */
    SHEET_MOST_ROWS = 1 << 20,
    SHEET_MOST_COLUMNS = 1 << 14,
};

typedef enum {
    CELL_TEXT,
    CELL_NUMBER,     /* stored as a number, so a dot in its text is a decimal point */
    CELL_DATE,       /* or a time */
    CELL_FAILED,     /* a formula that gave an error, such as #REF! */
    CELL_UNCOMPUTED, /* a formula that was saved without its value */
} CellKind;

/* What a spreadsheet knows of a cell besides its value. */
enum {
    MARK_STRUCK = 1, /* in whole or in part */
    MARK_HIDDEN = 2, /* its row is */
    MARK_FORMULA = 4,
    MARK_TOTAL = 8, /* its formula sums up other cells */
};

/* Bit N is column N. Those further right are never in the set. */
typedef uint64_t ColumnSet;
ColumnSet columns_from(int first, int count);
bool columns_hold(ColumnSet columns, int column);

/* The marks of a cell with this formula. */
int formula_marks(const char *formula);

typedef struct {
    int row, column; /* from 1 */
    CellKind kind;
    const char *text; /* belongs to the workbook; not yet checked to be UTF-8 */
    int marks;
} Cell;

/* Cells of one column that show as one. */
typedef struct {
    int column, top, bottom;
} Merge;

typedef struct {
    const char *name;
    bool hidden;
    char separator; /* of a text file */
    ColumnSet hidden_columns;
    int cell_count, merge_count;
    Cell *cells; /* by row, then by column, after workbook_finish */
    Merge *merges;
    int *widths; /* text files only: how many cells each row had, empty ones too, by row from 1 */
} Sheet;

/* `Workbook book = {0}` is empty; its owner ends it with workbook_free. */
typedef struct {
    int sheet_count, cell_count, string_count;
    Sheet sheets[WORKBOOK_MOST_SHEETS];
    char **strings;
    bool asks_to_be_computed; /* when it is next opened */
} Workbook;

/* A copy that lives as long as the workbook, so that any number of cells can share it. */
const char *workbook_keep(Workbook *book, const char *text);

/* As workbook_keep, but a whole number is written as one: "7" for 7.0 and for 6.9999999999999991. */
const char *workbook_keep_number(Workbook *book, const char *stored);

/* Cells and merges go to the sheet that was added last. All three refuse what is past a limit. */
bool workbook_add_sheet(Workbook *book, const char *name, bool hidden, Error *error);
bool workbook_add_cell(Workbook *book, Cell cell, Error *error);
bool workbook_add_merge(Workbook *book, Merge merge, Error *error);

void workbook_finish(Workbook *book);
void workbook_free(Workbook *book);

/* NULL when the cell is empty. */
const Cell *sheet_cell(const Sheet *sheet, int row, int column);

/* The cell from above that a merge stretches over this place, or NULL. */
const Cell *sheet_merged_cell(const Sheet *sheet, int row, int column);

/* "A" for 1, "AA" for 27. */
typedef struct {
    char letters[8];
} ColumnName;
ColumnName column_name(int column);

/* Makes room for one more item in an array that holds `count` and has only ever been grown by this. */
void *array_grow(void *items, int count, size_t item_size);
