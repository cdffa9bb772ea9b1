#include "sheet/ods.h"

#include "base/memory.h"
#include "base/words.h"

#include <string.h>

static const char CONTENT[] = "content.xml";

enum { MOST_STYLES = 2 * WORKBOOK_MOST_SHEETS };

typedef struct {
    int count;
    const char *names[MOST_STYLES + 1];
} Styles;

typedef struct {
    Workbook *book;
    const char *style; /* the one being defined */
    Styles hidden, struck;
    ColumnSet struck_columns;
    bool row_is_hidden, row_is_struck;
    int open_spreadsheets, open_asides, open_paragraphs;
    int row, column;               /* where the open cell starts */
    int row_repeats, cell_repeats; /* equal rows and cells are written once */
    int rows_spanned;
    bool has_formula, has_value;
    Cell cell; /* with no text yet, unless an attribute gave it */
    Text text;
} Ods;

/* A comment or a drawing sits inside a cell, with paragraphs and even tables of its own. */
static bool at_aside(const Xml *xml)
{
    static const char *const ASIDES[] = {
        "annotation",   "note",          "ruby-text", "shapes",   "tracked-changes", "dde-links", "frame",
        "custom-shape", "line",          "connector", "measure",  "caption",         "rect",      "circle",
        "ellipse",      "path",          "polygon",   "polyline", "regular-polygon", "g",         "control",
        "scene",        "page-thumbnail"};
    for (int i = 0; i < COUNT_OF(ASIDES); i++)
        if (xml_at(xml, ASIDES[i]))
            return true;
    return false;
}

static bool at_cell(const Xml *xml)
{
    return xml_at(xml, "table-cell") || xml_at(xml, "covered-table-cell");
}

static bool in_sheets(const Ods *ods)
{
    return ods->open_spreadsheets > 0 && ods->open_asides == 0;
}

/* `step` is 1 as an element opens, and -1 as it closes. */
static void count_open(Ods *ods, const Xml *xml, int step)
{
    ods->open_spreadsheets += step * xml_at(xml, "spreadsheet");
    ods->open_asides += step * at_aside(xml);
    ods->open_paragraphs += step * xml_at(xml, "p");
}

/* Stays just past the limit, however many empty rows or cells are skipped. */
static int advance(int place, int repeats)
{
    return place + repeats > SHEET_MOST_ROWS ? SHEET_MOST_ROWS + 1 : place + repeats;
}

static void add_style(Styles *styles, const char *style)
{
    if (style && styles->count < MOST_STYLES)
        styles->names[styles->count++] = style;
}

static bool has_style(const Styles *styles, const Xml *xml, const char *attribute)
{
    return word_index(xml_attribute(xml, attribute), styles->names) >= 0;
}

static void note_style(Ods *ods, const Xml *xml)
{
    if (xml_at(xml, "style")) {
        ods->style = workbook_keep(ods->book, xml_attribute(xml, "name"));
    } else if (xml_at(xml, "table-properties") && xml_attribute_is(xml, "display", "false")) {
        add_style(&ods->hidden, ods->style);
    } else if (xml_at(xml, "text-properties") && xml_within(xml, "style")) {
        const char *line = xml_attribute(xml, "text-line-through-style");
        if (*line && strcmp(line, "none") != 0 && ods->style && *ods->style)
            add_style(&ods->struck, ods->style);
    }
}

static bool is_hidden(const Xml *xml)
{
    return xml_attribute_is(xml, "visibility", "collapse") || xml_attribute_is(xml, "visibility", "filter");
}

static void open_column(Ods *ods, const Xml *xml)
{
    int repeats = xml_count(xml, "number-columns-repeated", 1);
    ColumnSet columns = columns_from(ods->column, repeats);
    if (is_hidden(xml) && ods->book->sheet_count > 0)
        ods->book->sheets[ods->book->sheet_count - 1].hidden_columns |= columns;
    if (has_style(&ods->struck, xml, "default-cell-style-name"))
        ods->struck_columns |= columns;
    ods->column = advance(ods->column, repeats);
}

static void open_row(Ods *ods, const Xml *xml)
{
    ods->column = 1;
    ods->row_repeats = xml_count(xml, "number-rows-repeated", 1);
    ods->row_is_hidden = is_hidden(xml);
    ods->row_is_struck = has_style(&ods->struck, xml, "default-cell-style-name");
}

static int marks_of_cell(const Ods *ods, const Xml *xml)
{
    bool struck = *xml_attribute(xml, "style-name")
                      ? has_style(&ods->struck, xml, "style-name")
                      : ods->row_is_struck || columns_hold(ods->struck_columns, ods->column);
    return (struck ? MARK_STRUCK : 0) | (ods->row_is_hidden ? MARK_HIDDEN : 0) |
           (ods->has_formula ? formula_marks(xml_attribute(xml, "formula")) : 0);
}

static void open_cell(Ods *ods, const Xml *xml)
{
    static const char *const NUMBERS[] = {"float", "currency", "percentage", NULL};
    const char *type = xml_attribute(xml, "value-type");
    const char *string = xml_attribute(xml, "string-value");
    ods->cell_repeats = xml_count(xml, "number-columns-repeated", 1);
    ods->rows_spanned = xml_count(xml, "number-rows-spanned", 1);
    ods->has_formula = *xml_attribute(xml, "formula");
    ods->has_value = *type;
    ods->cell = (Cell){.kind = CELL_TEXT};
    text_truncate(&ods->text, 0);
    if (strcmp(type, "error") == 0)
        ods->cell.kind = CELL_FAILED;
    else if (strcmp(type, "date") == 0 || strcmp(type, "time") == 0)
        ods->cell.kind = CELL_DATE;
    else if (word_index(type, NUMBERS) >= 0 && *xml_attribute(xml, "value"))
        ods->cell =
            (Cell){.kind = CELL_NUMBER, .text = workbook_keep_number(ods->book, xml_attribute(xml, "value"))};
    else if (*string)
        ods->cell.text = workbook_keep(ods->book, string);
    ods->cell.marks = marks_of_cell(ods, xml);
}

static bool open_element(void *context, const Xml *xml, Error *error)
{
    static const char *const GAPS[] = {"p", "s", "tab", "line-break"};
    Ods *ods = context;
    count_open(ods, xml, 1);
    note_style(ods, xml);
    if (!in_sheets(ods))
        return true;
    if (xml_at(xml, "table")) {
        ods->row = ods->column = 1;
        ods->struck_columns = 0;
        bool hidden = has_style(&ods->hidden, xml, "style-name");
        return workbook_add_sheet(ods->book, xml_attribute(xml, "name"), hidden, error);
    }
    if (xml_at(xml, "table-column"))
        open_column(ods, xml);
    else if (xml_at(xml, "table-row"))
        open_row(ods, xml);
    else if (at_cell(xml))
        open_cell(ods, xml);
    else if (xml_at(xml, "span") && has_style(&ods->struck, xml, "style-name"))
        ods->cell.marks |= MARK_STRUCK;
    for (int i = 0; i < COUNT_OF(GAPS); i++)
        if (xml_at(xml, GAPS[i]) && ods->text.length)
            text_add_char(&ods->text, ' ');
    return true;
}

static void add_text(void *context, const Xml *xml, const char *bytes, size_t length)
{
    (void)xml;
    Ods *ods = context;
    if (in_sheets(ods) && ods->open_paragraphs > 0)
        text_add_bytes(&ods->text, bytes, length);
}

static bool add_cells(Ods *ods, Error *error)
{
    Cell cell = ods->cell;
    if (!cell.text)
        cell.text = workbook_keep(ods->book, text_string(&ods->text));
    if (ods->has_formula && !ods->has_value)
        cell.kind = CELL_UNCOMPUTED;
    if ((cell.kind == CELL_TEXT && !*cell.text) || ods->cell_repeats == 0)
        return true;
    for (cell.row = ods->row; cell.row < ods->row + ods->row_repeats; cell.row++)
        for (cell.column = ods->column; cell.column < ods->column + ods->cell_repeats; cell.column++)
            if (!workbook_add_cell(ods->book, cell, error))
                return false;
    return workbook_add_merge(ods->book, (Merge){ods->column, ods->row, ods->row + ods->rows_spanned - 1},
                              error);
}

static bool close_element(void *context, const Xml *xml, Error *error)
{
    Ods *ods = context;
    count_open(ods, xml, -1);
    if (!in_sheets(ods))
        return true;
    if (xml_at(xml, "p"))
        ods->has_value = true;
    if (xml_at(xml, "table-row"))
        ods->row = advance(ods->row, ods->row_repeats);
    if (!at_cell(xml))
        return true;
    /* What a merge covers is not shown. */
    bool added = xml_at(xml, "covered-table-cell") || add_cells(ods, error);
    ods->column = advance(ods->column, ods->cell_repeats);
    return added;
}

static const XmlHandlers HANDLERS = {open_element, close_element, add_text};

static bool finish(Ods *ods, bool read, Error *error)
{
    text_free(&ods->text);
    if (read && ods->book->sheet_count == 0)
        return fail(error, "unsupported", "the file is a document with no sheets");
    return read;
}

bool ods_is_in(const Archive *archive)
{
    return archive_has(archive, CONTENT);
}

static bool refuse_encryption(void *context, const Xml *xml, Error *error)
{
    (void)context;
    return !xml_at(xml, "encryption-data") ||
           fail(error, "unsupported", "the file is protected by a password");
}

bool ods_read(Archive *archive, Workbook *book, Error *error)
{
    static const char MANIFEST[] = "META-INF/manifest.xml";
    Ods ods = {.book = book};
    bool read = archive_read_xml(archive, CONTENT, &HANDLERS, &ods, error);
    /* Encrypted content looks like damage. Only the manifest can tell the two apart. */
    Error cause = {""};
    if (!read && !archive_read_xml(archive, MANIFEST, &(XmlHandlers){refuse_encryption}, NULL, &cause) &&
        strcmp(cause.code, "unsupported") == 0)
        *error = cause;
    return finish(&ods, read, error);
}

bool ods_read_flat(const char *bytes, size_t length, Workbook *book, Error *error)
{
    Ods ods = {.book = book};
    return finish(&ods, xml_read(bytes, length, &HANDLERS, &ods, error), error);
}
