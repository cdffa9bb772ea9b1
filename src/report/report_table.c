/* A report as plain text, for a terminal. */
#include "report/report.h"

#include "base/memory.h"
#include "base/wrap.h"

#include <math.h>

enum { PROSE_WIDTH = 96, TABLE_WIDTH = 110, LABEL_MOST_WIDTH = 40, GAP = 2 };

static int larger(int a, int b)
{
    return a > b ? a : b;
}

static void pad(Text *out, int spaces)
{
    text_addf(out, "%*s", larger(spaces, 0), "");
}

static void end_line(Text *out)
{
    while (out->length && out->bytes[out->length - 1] == ' ')
        text_truncate(out, out->length - 1);
    text_add_char(out, '\n');
}

static int label_width(const Figure *figure)
{
    int width = columns_of(figure->plan.heading);
    for (int i = 0; i < figure->row_count; i++)
        if (columns_of(figure->rows[i].label) <= LABEL_MOST_WIDTH)
            width = larger(width, columns_of(figure->rows[i].label));
    return width;
}

/* One that is too long for its column gets a line to itself. */
static void write_label(const char *label, int width, Text *out)
{
    bool fits = columns_of(label) <= width;
    text_addf(out, "%s%s", label, fits ? "" : "\n");
    pad(out, fits ? width - columns_of(label) : width);
}

typedef struct {
    int value, all; /* the values stand flush right, and the intervals after them */
} Widths;

static Widths column_widths(const Figure *figure, int at)
{
    const Column *column = &figure->plan.columns[at];
    int value = 0;
    int interval = 0;
    for (int i = 0; i < figure->row_count; i++) {
        Wording wording = word_cell(figure, &figure->rows[i], at);
        value = larger(value, columns_of(wording.value));
        interval = larger(interval, columns_of(wording.both) - columns_of(wording.value));
    }
    return (Widths){value, larger(value + interval, columns_of(column->title))};
}

static void write_columns(const Figure *figure, const Widths *widths, int from, int to, Text *out)
{
    const Column *columns = figure->plan.columns;
    int labels = label_width(figure);
    write_label(figure->plan.heading, labels, out);
    for (int at = from; at < to; at++) {
        pad(out, GAP);
        write_label(columns[at].title, widths[at].all, out);
    }
    end_line(out);
    for (const Row *row = figure->rows; row < figure->rows + figure->row_count; row++) {
        write_label(row->label, labels, out);
        for (int at = from; at < to; at++) {
            Wording wording = word_cell(figure, row, at);
            int lead = widths[at].value - columns_of(wording.value);
            pad(out, GAP + lead);
            write_label(wording.both, widths[at].all - lead, out);
        }
        end_line(out);
    }
}

/* Columns that do not fit go on in another table below. */
static void write_table(const Figure *figure, Text *out)
{
    Widths widths[MOST_COLUMNS] = {0};
    for (int at = 0; at < figure_shown(figure); at++)
        widths[at] = column_widths(figure, at);
    for (int from = 0, to = 0; from < figure_shown(figure); from = to) {
        int room = TABLE_WIDTH - label_width(figure);
        do
            room -= GAP + widths[to++].all;
        while (to < figure_shown(figure) && room >= GAP + widths[to].all);
        text_add_char(out, '\n');
        write_columns(figure, widths, from, to, out);
    }
}

static void write_grid(const Figure *grid, Text *out)
{
    static const char *const SHADES[] = {"·", "░", "▒", "▓", "█"};
    const int darkest = COUNT_OF(SHADES) - 1;
    double peak = figure_peak(grid);
    int labels = label_width(grid);
    int width = 2;
    for (int i = 0; i < grid->row_count; i++)
        width = larger(width, columns_of(word_count((uint64_t)grid->rows[i].card_number).value));
    text_add_char(out, '\n');
    write_label(grid->plan.heading, labels, out);
    for (int i = 0; i < grid->row_count; i++)
        text_addf(out, " %*d", width, grid->rows[i].card_number);
    end_line(out);
    for (const Row *row = grid->rows; row < grid->rows + grid->row_count; row++) {
        write_label(row->label, labels, out);
        for (int i = 0; i < grid->cell_count; i++) {
            int shade = row->cells[i].value > 0 ? (int)ceil(row->cells[i].value / peak * darkest) : 0;
            text_addf(out, " %*s%s%s", width - 2, "", shade ? SHADES[shade] : " ", SHADES[shade]);
        }
        end_line(out);
    }
    text_addf(out, "%s never", SHADES[0]);
    for (int shade = 1; shade <= darkest && peak > 0; shade++)
        text_addf(out, "   %s up to %.1f%%", SHADES[shade], 100 * peak * shade / darkest);
    text_add(out, "\nThe other formats give each square's interval.\n");
}

static void write_heading(const char *title, char rule, Text *out)
{
    text_addf(out, "%s\n", title);
    for (int i = 0; i < columns_of(title) && i < PROSE_WIDTH; i++)
        text_add_char(out, rule);
    text_add_char(out, '\n');
}

static void write_chapter(const Chapter *chapter, Text *out)
{
    text_add_char(out, '\n');
    write_heading(chapter->title, '-', out);
    for (const Note *note = chapter->notes; note; note = note->next) {
        text_add(out, note->warns ? "! " : "* ");
        text_add_wrapped(out, note->text, 2, PROSE_WIDTH);
        if (note->command)
            text_addf(out, "    %s\n", note->command);
    }
    for (const Figure *figure = chapter->figures; figure; figure = figure->next) {
        Text caption = {0};
        text_addf(&caption, "%s. %s", figure->plan.title, figure->plan.caption);
        text_add_char(out, '\n');
        text_add_wrapped(out, caption.bytes, 0, PROSE_WIDTH);
        text_free(&caption);
        (figure->plan.is_grid ? write_grid : write_table)(figure, out);
    }
}

void report_write_table(const Report *report, Text *out)
{
    write_heading(text_string(&report->title), '=', out);
    text_add_wrapped(out, text_string(&report->about), 0, PROSE_WIDTH);
    for (const Chapter *chapter = report->chapters; chapter; chapter = chapter->next)
        write_chapter(chapter, out);
}
