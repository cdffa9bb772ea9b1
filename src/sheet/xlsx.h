/* Excel workbooks (Office Open XML). xlsx.c finds the parts; xlsx_cells.c reads what is in them. */
#pragma once

#include "sheet/archive.h"
#include "sheet/workbook.h"

bool xlsx_is_in(const Archive *archive);
bool xlsx_read(Archive *archive, Workbook *book, Error *error);

/* What the cells of every sheet refer to by number. */
typedef struct {
    Workbook *book;
    int string_count, style_count;
    const char **strings;
    bool *style_is_date;
} XlsxTables;

bool xlsx_read_strings(Archive *archive, const char *part, XlsxTables *tables, Error *error);
bool xlsx_read_styles(Archive *archive, const char *part, XlsxTables *tables, Error *error);
/* Into the sheet that was added last. */
bool xlsx_read_cells(Archive *archive, const char *part, XlsxTables *tables, Error *error);
