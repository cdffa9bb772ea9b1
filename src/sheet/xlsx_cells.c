#include "base/words.h"
#include "sheet/xlsx.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { MOST_FORMATS = 1 << 16 };

/* Text. */

/* A string may be in runs of different fonts, followed by a guide to its pronunciation. */
static bool at_string_text(const Xml *xml)
{
    return xml_at(xml, "t") && !xml_within(xml, "rPh");
}

/* What XML can't hold is written as _x000D_. */
static const char *keep_unescaped(Workbook *book, const char *text)
{
    Text plain = {0};
    while (*text) {
        if (strncmp(text, "_x", 2) != 0 || strnlen(text, 7) < 7 || text[6] != '_' ||
            strspn(text + 2, "0123456789abcdefABCDEF") != 4) {
            text_add_char(&plain, *text++);
            continue;
        }
        utf8proc_uint8_t bytes[4];
        utf8proc_int32_t point = (utf8proc_int32_t)strtol(text + 2, NULL, 16);
        text_add_bytes(&plain, bytes, (size_t)utf8proc_encode_char(point ? point : ' ', bytes));
        text += 7;
    }
    const char *kept = workbook_keep(book, text_string(&plain));
    text_free(&plain);
    return kept;
}

typedef struct {
    XlsxTables *tables;
    Text text;
} Strings;

static void add_string_text(void *context, const Xml *xml, const char *bytes, size_t length)
{
    Strings *strings = context;
    if (at_string_text(xml))
        text_add_bytes(&strings->text, bytes, length);
}

static bool close_string(void *context, const Xml *xml, Error *error)
{
    Strings *strings = context;
    XlsxTables *tables = strings->tables;
    if (!xml_at(xml, "si"))
        return true;
    if (tables->string_count == WORKBOOK_MOST_CELLS)
        return fail(error, "too_large", "the file has more than the limit of %d texts", WORKBOOK_MOST_CELLS);
    tables->strings = array_grow(tables->strings, tables->string_count, sizeof(char *));
    tables->strings[tables->string_count++] = keep_unescaped(tables->book, text_string(&strings->text));
    text_truncate(&strings->text, 0);
    return true;
}

bool xlsx_read_strings(Archive *archive, const char *part, XlsxTables *tables, Error *error)
{
    Strings strings = {tables};
    XmlHandlers handlers = {.close = close_string, .text = add_string_text};
    bool read = archive_read_xml(archive, part, &handlers, &strings, error);
    text_free(&strings.text);
    return read;
}

/* Styles. A date is a number, and only its style's format says otherwise. */

typedef struct {
    XlsxTables *tables;
    bool format_is_date[MOST_FORMATS];
} Styles;

static bool is_built_in_date(int format)
{
    return (format >= 14 && format <= 22) || (format >= 27 && format <= 36) ||
           (format >= 45 && format <= 47) || (format >= 50 && format <= 58);
}

/* Looks for days, months, years, hours or seconds outside "text", [colours] and \escapes. */
static bool is_date_code(const char *code)
{
    for (; *code; code++) {
        if (strchr("dmyhs", tolower((unsigned char)*code)))
            return true;
        if (*code == '"' || *code == '[')
            code += 1 + strcspn(code + 1, *code == '"' ? "\"" : "]");
        else if (strchr("\\_*", *code))
            code++;
        if (!*code)
            break;
    }
    return false;
}

static bool open_style(void *context, const Xml *xml, Error *error)
{
    (void)error;
    Styles *styles = context;
    XlsxTables *tables = styles->tables;
    int format = xml_count(xml, "numFmtId", 0) % MOST_FORMATS;
    if (xml_at(xml, "numFmt") && xml_within(xml, "numFmts"))
        styles->format_is_date[format] = is_date_code(xml_attribute(xml, "formatCode"));
    if (xml_at(xml, "xf") && xml_within(xml, "cellXfs")) {
        tables->style_is_date = array_grow(tables->style_is_date, tables->style_count, sizeof(bool));
        tables->style_is_date[tables->style_count++] = styles->format_is_date[format];
    }
    return true;
}

bool xlsx_read_styles(Archive *archive, const char *part, XlsxTables *tables, Error *error)
{
    Styles styles = {tables};
    for (int format = 0; format < MOST_FORMATS; format++)
        styles.format_is_date[format] = is_built_in_date(format);
    return archive_read_xml(archive, part, &(XmlHandlers){open_style}, &styles, error);
}

/* Cells. */

typedef enum { NUMBER, SHARED, INLINE, FORMULA_TEXT, BOOLEAN, FAILED, DATE } CellType;
static const char *const STORED_AS[] = {"n", "s", "inlineStr", "str", "b", "e", "d", NULL};

typedef struct {
    XlsxTables *tables;
    Cell cell;
    CellType stored;
    bool has_formula, has_value;
    Text value;
} Cells;

/* Reads "C4" into the cell, and returns what follows. Huge parts stop growing once past their limits. */
static const char *read_place(const char *place, Cell *cell)
{
    cell->row = cell->column = 0;
    for (; *place >= 'A' && *place <= 'Z'; place++)
        if (cell->column <= SHEET_MOST_COLUMNS)
            cell->column = 26 * cell->column + (*place - 'A' + 1);
    for (; *place >= '0' && *place <= '9'; place++)
        if (cell->row <= SHEET_MOST_ROWS)
            cell->row = 10 * cell->row + (*place - '0');
    return place;
}

static bool add_merge(Workbook *book, const char *range, Error *error)
{
    Cell first;
    Cell last;
    range = read_place(range, &first);
    read_place(range + (*range == ':'), &last);
    return workbook_add_merge(book, (Merge){first.column, first.row, last.row}, error);
}

static void open_cell(Cells *cells, const Xml *xml)
{
    const char *place = xml_attribute(xml, "r");
    if (*place)
        read_place(place, &cells->cell);
    else
        cells->cell.column++;
    int stored = word_index(xml_attribute(xml, "t"), STORED_AS);
    int style = xml_count(xml, "s", 0);
    cells->stored = stored < 0 ? NUMBER : (CellType)stored;
    if (cells->stored == NUMBER && style < cells->tables->style_count && cells->tables->style_is_date[style])
        cells->stored = DATE;
    cells->has_formula = cells->has_value = false;
    text_truncate(&cells->value, 0);
}

static bool open_in_sheet(void *context, const Xml *xml, Error *error)
{
    Cells *cells = context;
    if (xml_at(xml, "row"))
        cells->cell = (Cell){.row = xml_count(xml, "r", cells->cell.row + 1)};
    else if (xml_at(xml, "c"))
        open_cell(cells, xml);
    else if (xml_at(xml, "mergeCell"))
        return add_merge(cells->tables->book, xml_attribute(xml, "ref"), error);
    cells->has_formula |= xml_at(xml, "f");
    cells->has_value |= xml_at(xml, "v") || xml_at(xml, "is");
    return true;
}

static void add_value_text(void *context, const Xml *xml, const char *bytes, size_t length)
{
    Cells *cells = context;
    if (xml_at(xml, "v") || at_string_text(xml))
        text_add_bytes(&cells->value, bytes, length);
}

static bool fill_cell(const Cells *cells, Cell *cell, Error *error)
{
    const XlsxTables *tables = cells->tables;
    const char *value = text_string(&cells->value);
    uint64_t index = 0;
    switch (cells->stored) {
    case SHARED:
        if (!word_to_number(value, UINT32_MAX, &index) || index >= (uint64_t)tables->string_count)
            return fail(error, "damaged", "the file is damaged: the text of cell %s%d is missing",
                        column_name(cell->column).letters, cell->row);
        cell->text = tables->strings[index];
        break;
    case NUMBER:
        *cell = (Cell){cell->row, cell->column, CELL_NUMBER, workbook_keep_number(tables->book, value)};
        break;
    case DATE: cell->kind = CELL_DATE; break;
    case BOOLEAN: cell->text = strcmp(value, "0") == 0 ? "FALSE" : "TRUE"; break;
    default:
        cell->kind = cells->stored == FAILED ? CELL_FAILED : CELL_TEXT;
        cell->text = keep_unescaped(tables->book, value);
    }
    return true;
}

static bool close_in_sheet(void *context, const Xml *xml, Error *error)
{
    Cells *cells = context;
    if (!xml_at(xml, "c"))
        return true;
    Cell cell = {cells->cell.row, cells->cell.column, CELL_TEXT, ""};
    bool gave_empty_text = cells->has_value && cells->stored == FORMULA_TEXT;
    if (cells->value.length && !fill_cell(cells, &cell, error))
        return false;
    if (!cells->value.length && cells->has_formula && !gave_empty_text)
        cell.kind = CELL_UNCOMPUTED;
    return (cell.kind == CELL_TEXT && !*cell.text) || workbook_add_cell(cells->tables->book, cell, error);
}

bool xlsx_read_cells(Archive *archive, const char *part, XlsxTables *tables, Error *error)
{
    Cells cells = {tables};
    XmlHandlers handlers = {open_in_sheet, close_in_sheet, add_value_text};
    bool read = archive_read_xml(archive, part, &handlers, &cells, error);
    text_free(&cells.value);
    return read;
}
