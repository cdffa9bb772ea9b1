/* Excel workbooks (Office Open XML). xlsx.c finds the parts; xlsx_tables.c and xlsx_cells.c read them. */
#pragma once

#include "sheet/archive.h"
#include "sheet/workbook.h"

bool xlsx_is_in(const Archive *archive);
bool xlsx_read(Archive *archive, Workbook *book, Error *error);

typedef struct {
    const char *text;
    bool takes_cells_font; /* some of it has no font of its own */
    bool is_struck;        /* some of it has one that is */
} XlsxString;

typedef struct {
    bool is_date, is_struck;
} XlsxStyle;

/* What the cells of every sheet refer to by number. */
typedef struct {
    Workbook *book;
    int string_count, style_count;
    bool counts_from_1904; /* its dates */
    XlsxString *strings;
    XlsxStyle *styles;
} XlsxTables;

/* Of an attribute that is true or false. */
bool xlsx_is_on(const Xml *xml, const char *attribute);

/* A string as it is being read. */
typedef struct {
    Text text;
    bool run_has_font, in_struck_font;
    XlsxString string;
} XlsxTyping;

/* Give these each element that opens, and all text. xlsx_end_string leaves `typing` ready for the next. */
void xlsx_open_in_string(XlsxTyping *typing, const Xml *xml);
void xlsx_add_to_string(XlsxTyping *typing, const Xml *xml, const char *bytes, size_t length);
XlsxString xlsx_end_string(XlsxTyping *typing, Workbook *book);

bool xlsx_read_strings(Archive *archive, const char *part, XlsxTables *tables, Error *error);
bool xlsx_read_styles(Archive *archive, const char *part, XlsxTables *tables, Error *error);
/* Into the sheet that was added last. */
bool xlsx_read_cells(Archive *archive, const char *part, XlsxTables *tables, Error *error);
