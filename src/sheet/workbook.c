#include "sheet/workbook.h"

#include "base/memory.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

void *array_grow(void *items, int count, size_t item_size)
{
    bool full = (count & (count - 1)) == 0;
    return full ? reallocate(items, (count ? 2 * (size_t)count : 1) * item_size) : items;
}

const char *workbook_keep(Workbook *book, const char *text)
{
    if (!*text)
        return "";
    book->strings = array_grow(book->strings, book->string_count, sizeof(char *));
    return book->strings[book->string_count++] = copy_string(text);
}

const char *workbook_keep_number(Workbook *book, const char *stored)
{
    char *end = NULL;
    double value = strtod(stored, &end);
    if (end == stored || *end || !(fabs(value) < 1e15) || fabs(value - round(value)) > 1e-9)
        return workbook_keep(book, stored);
    char whole[24];
    snprintf(whole, sizeof whole, "%lld", llround(value));
    return workbook_keep(book, whole);
}

bool workbook_add_sheet(Workbook *book, const char *name, bool hidden, Error *error)
{
    if (book->sheet_count == WORKBOOK_MOST_SHEETS)
        return fail(error, "too_large", "the file has more than the limit of %d sheets",
                    WORKBOOK_MOST_SHEETS);
    book->sheets[book->sheet_count++] = (Sheet){.name = workbook_keep(book, name), .hidden = hidden};
    return true;
}

static bool count_cell(Workbook *book, int row, int column, Error *error)
{
    if (book->sheet_count == 0 || row < 1 || column < 1)
        return fail(error, "damaged", "the file is damaged: a cell is outside any sheet");
    if (row > SHEET_MOST_ROWS || column > SHEET_MOST_COLUMNS)
        return fail(error, "too_large", "the file has a cell past the limit of %d rows and %d columns",
                    SHEET_MOST_ROWS, SHEET_MOST_COLUMNS);
    if (++book->cell_count > WORKBOOK_MOST_CELLS)
        return fail(error, "too_large", "the file has more than the limit of %d filled cells",
                    WORKBOOK_MOST_CELLS);
    return true;
}

bool workbook_add_cell(Workbook *book, Cell cell, Error *error)
{
    if (!count_cell(book, cell.row, cell.column, error))
        return false;
    Sheet *sheet = &book->sheets[book->sheet_count - 1];
    sheet->cells = array_grow(sheet->cells, sheet->cell_count, sizeof cell);
    sheet->cells[sheet->cell_count++] = cell;
    return true;
}

bool workbook_add_merge(Workbook *book, Merge merge, Error *error)
{
    if (merge.bottom <= merge.top)
        return true;
    if (!count_cell(book, merge.top, merge.column, error))
        return false;
    Sheet *sheet = &book->sheets[book->sheet_count - 1];
    sheet->merges = array_grow(sheet->merges, sheet->merge_count, sizeof merge);
    sheet->merges[sheet->merge_count++] = merge;
    return true;
}

static int in_reading_order(const void *left, const void *right)
{
    const Cell *a = left;
    const Cell *b = right;
    return a->row != b->row ? a->row - b->row : a->column - b->column;
}

ColumnSet columns_from(int first, int count)
{
    ColumnSet columns = 0;
    for (int column = first < 1 ? 1 : first; column < first + count && column < 64; column++)
        columns |= (ColumnSet)1 << column;
    return columns;
}

bool columns_hold(ColumnSet columns, int column)
{
    return columns & columns_from(column, 1);
}

int formula_marks(const char *formula)
{
    static const char *const TOTALS[] = {"SUM(", "SUBTOTAL(", "AGGREGATE(", "AVERAGE(", "COUNT(", "COUNTA("};
    const char *equals = strstr(formula, ":=");
    formula = equals ? equals + 2 : formula + (*formula == '=');
    for (int i = 0; i < COUNT_OF(TOTALS); i++)
        if (strncasecmp(formula, TOTALS[i], strlen(TOTALS[i])) == 0)
            return MARK_FORMULA | MARK_TOTAL;
    return MARK_FORMULA;
}

/* A program that can't compute writes 0 as the value of every formula. */
static void doubt_zeros(const Workbook *book, Sheet *sheet)
{
    int zeros = 0;
    for (int i = 0; i < sheet->cell_count; i++) {
        const Cell *cell = &sheet->cells[i];
        if (!(cell->marks & MARK_FORMULA) || cell->kind == CELL_UNCOMPUTED)
            continue;
        if (strcmp(cell->text, "0") != 0)
            return;
        zeros++;
    }
    for (int i = 0; (zeros > 1 || book->asks_to_be_computed) && i < sheet->cell_count; i++)
        if (sheet->cells[i].marks & MARK_FORMULA) {
            sheet->cells[i].kind = CELL_UNCOMPUTED;
            sheet->cells[i].text = "";
        }
}

void workbook_finish(Workbook *book)
{
    for (Sheet *sheet = book->sheets; sheet < book->sheets + book->sheet_count; sheet++) {
        doubt_zeros(book, sheet);
        if (sheet->cells)
            qsort(sheet->cells, (size_t)sheet->cell_count, sizeof(Cell), in_reading_order);
    }
}

void workbook_free(Workbook *book)
{
    for (int i = 0; i < book->sheet_count; i++) {
        free(book->sheets[i].cells);
        free(book->sheets[i].merges);
        free(book->sheets[i].widths);
    }
    for (int i = 0; i < book->string_count; i++)
        free(book->strings[i]);
    free(book->strings);
    *book = (Workbook){0};
}

const Cell *sheet_cell(const Sheet *sheet, int row, int column)
{
    Cell place = {.row = row, .column = column};
    if (!sheet->cells)
        return NULL;
    return bsearch(&place, sheet->cells, (size_t)sheet->cell_count, sizeof place, in_reading_order);
}

const Cell *sheet_merged_cell(const Sheet *sheet, int row, int column)
{
    for (int i = 0; i < sheet->merge_count; i++) {
        const Merge *merge = &sheet->merges[i];
        if (merge->column == column && merge->top < row && row <= merge->bottom)
            return sheet_cell(sheet, merge->top, column);
    }
    return NULL;
}

ColumnName column_name(int column)
{
    ColumnName name = {0};
    for (; column > 0; column = (column - 1) / 26) {
        memmove(name.letters + 1, name.letters, sizeof name.letters - 2);
        name.letters[0] = (char)('A' + (column - 1) % 26);
    }
    return name;
}
