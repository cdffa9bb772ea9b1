/* A report for programs and spreadsheets. */
#include "report/report.h"

#include "base/json_out.h"
#include "sheet/csv_out.h"

static void write_estimate(Text *out, const char *key, Estimate estimate, Unit unit)
{
    if (unit == UNIT_GIVEN) {
        out_real(out, key, estimate.value);
        return;
    }
    out_object(out, key);
    out_real(out, "value", estimate.value);
    out_real(out, "low", estimate.low);
    out_real(out, "high", estimate.high);
    out_int(out, "of", (int64_t)estimate.of);
    out_object_end(out);
}

static void write_row(const Figure *figure, const Row *row, Text *out)
{
    const Column *columns = figure->plan.columns;
    out_object(out, NULL);
    out_string(out, "label", row->label);
    if (row->detail)
        out_string(out, "detail", row->detail);
    if (row->card)
        out_int(out, "card", row->card);
    if (figure->plan.is_grid) {
        out_array(out, columns->key);
        for (int i = 0; i < figure->cell_count; i++)
            write_estimate(out, NULL, row->cells[i], columns->unit);
        out_array_end(out);
    } else {
        for (int i = 0; i < figure->cell_count; i++)
            write_estimate(out, columns[i].key, row->cells[i], columns[i].unit);
    }
    out_object_end(out);
}

static void write_note(const Note *note, Text *out)
{
    out_object(out, NULL);
    out_string(out, "text", note->text);
    out_bool(out, "warning", note->warns);
    if (note->story) {
        out_object(out, "example");
        out_int(out, "game", (int64_t)note->game);
        out_string(out, "command", note->command);
        out_object_end(out);
    }
    out_object_end(out);
}

static void write_chapter(const Chapter *chapter, Text *out)
{
    out_object(out, NULL);
    out_string(out, "title", chapter->title);
    out_array(out, "notes");
    for (const Note *note = chapter->notes; note; note = note->next)
        write_note(note, out);
    out_array_end(out);
    out_object(out, "figures");
    for (const Figure *figure = chapter->figures; figure; figure = figure->next) {
        out_array(out, figure->plan.key);
        for (int i = 0; i < figure->row_count; i++)
            write_row(figure, &figure->rows[i], out);
        out_array_end(out);
    }
    out_object_end(out);
    out_object_end(out);
}

void report_write_json(const Report *report, Text *out)
{
    out_object(out, NULL);
    out_string(out, "title", text_string(&report->title));
    out_string(out, "about", text_string(&report->about));
    out_array(out, "chapters");
    for (const Chapter *chapter = report->chapters; chapter; chapter = chapter->next)
        write_chapter(chapter, out);
    out_array_end(out);
    out_object_end(out);
    text_add_char(out, '\n');
}

static void write_csv_cell(const Chapter *chapter, const Figure *figure, const Row *row, int cell, Text *out)
{
    Estimate estimate = row->cells[cell];
    csv_out_text(out, chapter->title);
    csv_out_text(out, figure->plan.key);
    csv_out_text(out, row->label);
    csv_out_text(out, figure->plan.is_grid ? figure->rows[cell].label : figure->plan.columns[cell].key);
    csv_out_real(out, estimate.value);
    csv_out_real(out, estimate.low);
    csv_out_real(out, estimate.high);
    csv_out_int(out, (int64_t)estimate.of);
    csv_out_end_row(out);
}

/* A line for each estimate, which is what pivot tables and plotting libraries want. */
void report_write_csv(const Report *report, Text *out)
{
    text_add(out, "chapter,figure,row,column,value,low,high,of\n");
    for (const Chapter *chapter = report->chapters; chapter; chapter = chapter->next)
        for (const Figure *figure = chapter->figures; figure; figure = figure->next)
            for (int row = 0; row < figure->row_count; row++)
                for (int cell = 0; cell < figure->cell_count; cell++)
                    write_csv_cell(chapter, figure, &figure->rows[row], cell, out);
    csv_out_finish(out);
}

void report_write(const Report *report, Format format, Text *out)
{
    static void (*const WRITERS[])(const Report *, Text *) = {
        [FORMAT_TABLE] = report_write_table,
        [FORMAT_JSON] = report_write_json,
        [FORMAT_CSV] = report_write_csv,
        [FORMAT_HTML] = report_write_html,
    };
    WRITERS[format](report, out);
}
