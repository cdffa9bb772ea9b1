#include "base/words.h"
#include "sheet/xlsx.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef enum { NUMBER, SHARED, INLINE, FORMULA_TEXT, BOOLEAN, FAILED, DATE } CellType;
static const char *const STORED_AS[] = {"n", "s", "inlineStr", "str", "b", "e", "d", NULL};

typedef struct {
    XlsxTables *tables;
    Cell cell; /* its place, and the marks of its row */
    CellType stored;
    bool has_formula, has_value, in_struck_style;
    Text formula;
    XlsxTyping value;
} Cells;

/* Reads "C4", "c4" or "$C$4" into the cell, and returns what follows. A part that is left out stays as it
 * was. Huge parts stop growing once past their limits. */
static const char *read_place(const char *place, Cell *cell)
{
    int row = 0, column = 0;
    for (place += strspn(place, " $"); isalpha((unsigned char)*place) && !(*place & 0x80); place++)
        if (column <= SHEET_MOST_COLUMNS)
            column = 26 * column + ((*place | ' ') - 'a' + 1);
    const char *digits = place += strspn(place, " $");
    for (; *place >= '0' && *place <= '9'; place++)
        if (row <= SHEET_MOST_ROWS)
            row = 10 * row + (*place - '0');
    cell->column = column ? column : cell->column;
    cell->row = place > digits ? row : cell->row;
    return place;
}

static bool add_merge(Workbook *book, const char *range, Error *error)
{
    Cell first = {0};
    Cell last = {0};
    range = read_place(range, &first);
    read_place(range + (*range == ':'), &last);
    return workbook_add_merge(book, (Merge){first.column, first.row, last.row}, error);
}

static void open_cell(Cells *cells, const Xml *xml)
{
    cells->cell.column++;
    read_place(xml_attribute(xml, "r"), &cells->cell);
    int stored = word_index(xml_attribute(xml, "t"), STORED_AS);
    int index = xml_count(xml, "s", 0);
    XlsxStyle style = index < cells->tables->style_count ? cells->tables->styles[index] : (XlsxStyle){0};
    cells->stored = stored < 0 ? NUMBER : (CellType)stored;
    if (cells->stored == NUMBER && style.is_date)
        cells->stored = DATE;
    cells->in_struck_style = style.is_struck;
    cells->has_formula = cells->has_value = false;
    text_truncate(&cells->formula, 0);
}

static bool is_hidden(const Xml *xml, const char *size)
{
    return xlsx_is_on(xml, "hidden") || xml_attribute_is(xml, size, "0");
}

static bool open_in_sheet(void *context, const Xml *xml, Error *error)
{
    Cells *cells = context;
    Workbook *book = cells->tables->book;
    if (xml_at(xml, "row")) {
        cells->cell = (Cell){.row = xml_count(xml, "r", cells->cell.row + 1),
                             .marks = is_hidden(xml, "ht") ? MARK_HIDDEN : 0};
    } else if (xml_at(xml, "c")) {
        open_cell(cells, xml);
    } else if (xml_at(xml, "col") && is_hidden(xml, "width")) {
        int first = xml_count(xml, "min", 0);
        book->sheets[book->sheet_count - 1].hidden_columns |=
            columns_from(first, xml_count(xml, "max", 0) - first + 1);
    } else if (xml_at(xml, "mergeCell")) {
        return add_merge(book, xml_attribute(xml, "ref"), error);
    }
    xlsx_open_in_string(&cells->value, xml);
    cells->has_formula |= xml_at(xml, "f");
    cells->has_value |= xml_at(xml, "v") || xml_at(xml, "is");
    return true;
}

static void add_value_text(void *context, const Xml *xml, const char *bytes, size_t length)
{
    Cells *cells = context;
    if (xml_at(xml, "f"))
        text_add_bytes(&cells->formula, bytes, length);
    xlsx_add_to_string(&cells->value, xml, bytes, length);
}

/* A count of days becomes "2026-03-05", with the time if it has one. */
static const char *keep_date(const XlsxTables *tables, const char *stored)
{
    enum { DAYS_TO_1970 = 25569, DAYS_TO_1904 = 1462, DAY = 86400, MOST_DAYS = 3000000 };
    char *end = NULL, date[32];
    double days = strtod(stored, &end);
    if (*end || !(days >= 0 && days < MOST_DAYS))
        return stored;
    time_t seconds = llround((days + (tables->counts_from_1904 ? DAYS_TO_1904 : 0) - DAYS_TO_1970) * DAY);
    struct tm parts;
    gmtime_r(&seconds, &parts);
    if (days < 1)
        strftime(date, sizeof date, "%H:%M:%S", &parts);
    else
        strftime(date, sizeof date, seconds % DAY ? "%Y-%m-%d %H:%M:%S" : "%Y-%m-%d", &parts);
    return workbook_keep(tables->book, date);
}

static bool fill_cell(const Cells *cells, XlsxString value, Cell *cell, Error *error)
{
    const XlsxTables *tables = cells->tables;
    uint64_t index = 0;
    switch (cells->stored) {
    case SHARED:
        if (!word_to_number(value.text, UINT32_MAX, &index) || index >= (uint64_t)tables->string_count)
            return fail(error, "damaged", "the file is damaged: the text of cell %s%d is missing",
                        column_name(cell->column).letters, cell->row);
        value = tables->strings[index];
        break;
    case NUMBER:
        cell->kind = CELL_NUMBER;
        value.text = workbook_keep_number(tables->book, value.text);
        break;
    case DATE:
        cell->kind = CELL_DATE;
        value.text = keep_date(tables, value.text);
        break;
    case BOOLEAN: value.text = strcmp(value.text, "0") == 0 ? "FALSE" : "TRUE"; break;
    default: cell->kind = cells->stored == FAILED ? CELL_FAILED : CELL_TEXT;
    }
    cell->text = value.text;
    if (value.is_struck || (value.takes_cells_font && cells->in_struck_style))
        cell->marks |= MARK_STRUCK;
    return true;
}

static bool close_in_sheet(void *context, const Xml *xml, Error *error)
{
    Cells *cells = context;
    if (!xml_at(xml, "c"))
        return true;
    Cell cell = {cells->cell.row, cells->cell.column, CELL_TEXT, "", cells->cell.marks};
    XlsxString value = xlsx_end_string(&cells->value, cells->tables->book);
    bool gave_empty_text = cells->has_value && cells->stored == FORMULA_TEXT;
    if (cells->has_formula)
        cell.marks |= formula_marks(text_string(&cells->formula));
    if (*value.text && !fill_cell(cells, value, &cell, error))
        return false;
    if (!*value.text && cells->has_formula && !gave_empty_text)
        cell.kind = CELL_UNCOMPUTED;
    return (cell.kind == CELL_TEXT && !*cell.text) || workbook_add_cell(cells->tables->book, cell, error);
}

bool xlsx_read_cells(Archive *archive, const char *part, XlsxTables *tables, Error *error)
{
    Cells cells = {tables};
    XmlHandlers handlers = {open_in_sheet, close_in_sheet, add_value_text};
    bool read = archive_read_xml(archive, part, &handlers, &cells, error);
    text_free(&cells.value.text);
    text_free(&cells.formula);
    return read;
}
