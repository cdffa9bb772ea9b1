#include "sheet/xlsx.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { MOST_FORMATS = 1 << 16, MOST_FONTS = 1 << 12, ESCAPE_LENGTH = 7 };

bool xlsx_is_on(const Xml *xml, const char *attribute)
{
    return xml_attribute_is(xml, attribute, "1") || xml_attribute_is(xml, attribute, "true");
}

static bool at_strike(const Xml *xml)
{
    return xml_at(xml, "strike") && (!*xml_attribute(xml, "val") || xlsx_is_on(xml, "val"));
}

/* Text. A string may be in runs of different fonts, followed by a guide to its pronunciation. */

/* What XML can't hold is written as _x000D_, in units of UTF-16. -1 where no such escape starts. */
static int32_t escaped_unit(const char *text)
{
    bool escaped = strncmp(text, "_x", 2) == 0 && strnlen(text, ESCAPE_LENGTH) == ESCAPE_LENGTH &&
                   text[6] == '_' && strspn(text + 2, "0123456789abcdefABCDEF") == 4;
    return escaped ? (int32_t)strtol(text + 2, NULL, 16) : -1;
}

static const char *keep_unescaped(Workbook *book, const char *text)
{
    enum { HIGH_HALF = 0xD800, LOW_HALF = 0xDC00, HALVES = 0x400, FIRST_OF_TWO_HALVES = 0x10000 };
    Text plain = {0};
    while (*text) {
        int32_t point = escaped_unit(text);
        if (point < 0) {
            text_add_char(&plain, *text++);
            continue;
        }
        text += ESCAPE_LENGTH;
        int32_t high = point - HIGH_HALF, low = escaped_unit(text) - LOW_HALF;
        if (high >= 0 && high < HALVES && low >= 0 && low < HALVES) {
            point = FIRST_OF_TWO_HALVES + high * HALVES + low;
            text += ESCAPE_LENGTH;
        }
        utf8proc_uint8_t bytes[4];
        text_add_bytes(&plain, bytes, (size_t)utf8proc_encode_char(point ? point : ' ', bytes));
    }
    const char *kept = workbook_keep(book, text_string(&plain));
    text_free(&plain);
    return kept;
}

void xlsx_open_in_string(XlsxTyping *typing, const Xml *xml)
{
    if (xml_at(xml, "r")) {
        typing->in_struck_font = false;
        typing->run_has_font = false;
    }
    typing->run_has_font |= xml_at(xml, "rPr");
    typing->in_struck_font |= at_strike(xml);
}

void xlsx_add_to_string(XlsxTyping *typing, const Xml *xml, const char *bytes, size_t length)
{
    if (!xml_at(xml, "v") && (!xml_at(xml, "t") || xml_within(xml, "rPh")))
        return;
    text_add_bytes(&typing->text, bytes, length);
    typing->string.is_struck |= typing->in_struck_font;
    typing->string.takes_cells_font |= !typing->run_has_font;
}

XlsxString xlsx_end_string(XlsxTyping *typing, Workbook *book)
{
    XlsxString string = typing->string;
    string.text = keep_unescaped(book, text_string(&typing->text));
    text_truncate(&typing->text, 0);
    *typing = (XlsxTyping){typing->text};
    return string;
}

typedef struct {
    XlsxTables *tables;
    XlsxTyping typing;
} Strings;

static bool open_in_strings(void *context, const Xml *xml, Error *error)
{
    (void)error;
    xlsx_open_in_string(&((Strings *)context)->typing, xml);
    return true;
}

static void add_string_text(void *context, const Xml *xml, const char *bytes, size_t length)
{
    xlsx_add_to_string(&((Strings *)context)->typing, xml, bytes, length);
}

static bool close_string(void *context, const Xml *xml, Error *error)
{
    Strings *strings = context;
    XlsxTables *tables = strings->tables;
    if (!xml_at(xml, "si"))
        return true;
    if (tables->string_count == WORKBOOK_MOST_CELLS)
        return fail(error, "too_large", "the file has more than the limit of %d texts", WORKBOOK_MOST_CELLS);
    tables->strings = array_grow(tables->strings, tables->string_count, sizeof(XlsxString));
    tables->strings[tables->string_count++] = xlsx_end_string(&strings->typing, tables->book);
    return true;
}

bool xlsx_read_strings(Archive *archive, const char *part, XlsxTables *tables, Error *error)
{
    Strings strings = {tables};
    XmlHandlers handlers = {open_in_strings, close_string, add_string_text};
    bool read = archive_read_xml(archive, part, &handlers, &strings, error);
    text_free(&strings.typing.text);
    return read;
}

/* Styles. A date is a number, and only its style's format says otherwise. */

typedef struct {
    XlsxTables *tables;
    bool format_is_date[MOST_FORMATS];
    int font_count;
    bool font_is_struck[MOST_FONTS];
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
    styles->font_count += xml_at(xml, "font") && xml_within(xml, "fonts");
    if (at_strike(xml) && xml_within(xml, "fonts") && styles->font_count > 0 &&
        styles->font_count <= MOST_FONTS)
        styles->font_is_struck[styles->font_count - 1] = true;
    if (xml_at(xml, "xf") && xml_within(xml, "cellXfs")) {
        int font = xml_count(xml, "fontId", 0);
        tables->styles = array_grow(tables->styles, tables->style_count, sizeof(XlsxStyle));
        tables->styles[tables->style_count++] =
            (XlsxStyle){styles->format_is_date[format], font < MOST_FONTS && styles->font_is_struck[font]};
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
