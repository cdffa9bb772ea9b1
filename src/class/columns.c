#include "class/columns.h"

#include "sheet/csv_out.h"

#include <math.h>

static void add_codebook_line(Text *csv, const char *file, const char *name, const char *type,
                              const char *meaning)
{
    csv_out_text(csv, file);
    csv_out_text(csv, name);
    csv_out_text(csv, type);
    csv_out_text(csv, meaning ? meaning : "");
    csv_out_end_row(csv);
}

void codebook_write_headings(Text *csv)
{
    add_codebook_line(csv, "file", "column", "type", "meaning");
}

void column_text(CsvRow row, const char *name, const char *meaning, const char *text)
{
    if (row.mode == ROW_CODEBOOK)
        add_codebook_line(row.csv, row.file, name, "text", meaning);
    else
        csv_out_text(row.csv, row.mode == ROW_HEADINGS ? name : text ? text : "");
}

void column_number(CsvRow row, const char *name, const char *meaning, double number)
{
    if (row.mode == ROW_CODEBOOK)
        add_codebook_line(row.csv, row.file, name, "number", meaning);
    else if (row.mode == ROW_HEADINGS)
        csv_out_text(row.csv, name);
    else if (number == floor(number))
        csv_out_int(row.csv, (int64_t)number);
    else
        csv_out_real(row.csv, number);
}

void column_measure(CsvRow row, const Measure *measure, double value)
{
    if (measure->kind == MEASURE_WORD)
        column_text(row, measure->key, measure->about, isnan(value) ? NULL : measure->words[(int)value]);
    else
        column_number(row, measure->key, measure->about, value);
}

void columns_end(CsvRow row)
{
    if (row.mode != ROW_CODEBOOK)
        csv_out_end_row(row.csv);
}
