/* A report as one page that needs no script and no other file. Each table is also the plot of its figures. */
#include "lab/report.h"

#include "art/art.h"
#include "base/memory.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

extern const unsigned char REPORT_CSS[];

static void add_escaped_bytes(Text *out, const char *text, size_t length)
{
    for (size_t at = 0; at < length; at++)
        if (strchr("<>&\"'", text[at]))
            text_addf(out, "&#%d;", text[at]);
        else
            text_add_char(out, text[at]);
}

/* The only way for text to enter the page: `before` and `after` are markup. */
static void add_text(Text *out, const char *before, const char *text, const char *after)
{
    text_add(out, before);
    add_escaped_bytes(out, text, strlen(text));
    text_add(out, after);
}

static void add_paragraphs(Text *out, const char *lines)
{
    while (*lines) {
        size_t length = strcspn(lines, "\n");
        text_add(out, "<p>");
        add_escaped_bytes(out, lines, length);
        text_add(out, "</p>\n");
        lines += length + strspn(lines + length, "\n");
    }
}

/* What the width of a column's plots stands for. Bars grow from `origin`. */
typedef struct {
    double least, most, origin;
} Scale;

static Scale column_scale(const Figure *figure, int column)
{
    const Column *columns = figure->plan.columns;
    while (columns[column].shares_scale)
        column--;
    double origin = columns[column].unit == UNIT_TIMES ? 1 : 0;
    Scale scale = {0, origin, origin};
    do {
        for (int row = 0; row < figure->row_count; row++) {
            Estimate cell = figure->rows[row].cells[column];
            scale.least = fmin(scale.least, fmin(cell.value, cell.low));
            scale.most = fmax(scale.most, fmax(cell.value, cell.high));
        }
    } while (columns[++column].shares_scale);
    return scale;
}

/* In per cent of the width. */
static double place(Scale scale, double value)
{
    return scale.most > scale.least ? 100 * (value - scale.least) / (scale.most - scale.least) : 0;
}

static void add_bar(Text *out, Estimate estimate, Scale scale)
{
    double origin = place(scale, scale.origin);
    double end = place(scale, estimate.value);
    text_addf(out, "<svg aria-hidden=\"true\"><rect%s x=\"%.1f%%\" width=\"%.1f%%\" height=\"100%%\"/>",
              end < origin ? " class=\"less\"" : "", fmin(origin, end), fabs(end - origin));
    if (origin > 0)
        text_addf(out, "<line class=\"origin\" x1=\"%.1f%%\" x2=\"%.1f%%\" y1=\"-2\" y2=\"12\"/>", origin,
                  origin);
    if (isfinite(estimate.low))
        text_addf(out, "<line x1=\"%.1f%%\" x2=\"%.1f%%\" y1=\"50%%\" y2=\"50%%\"/>",
                  place(scale, estimate.low), place(scale, estimate.high));
    text_add(out, "</svg>");
}

static void add_cell(Text *out, const Figure *figure, const Row *row, int column, Scale scale)
{
    Estimate estimate = row->cells[column];
    Wording wording = word_cell(figure, row, column);
    add_text(out, "<td data-title=\"", figure->plan.columns[column].title, "\">");
    add_text(out, "<b>", wording.value, "</b>");
    if (*wording.interval)
        add_text(out, " <small>", wording.interval, "</small>");
    if (isfinite(estimate.value))
        add_bar(out, estimate, scale);
    text_add(out, "</td>");
}

static void add_table(Text *out, const Figure *figure)
{
    const Column *columns = figure->plan.columns;
    Scale scales[MOST_COLUMNS];
    add_text(out, "<table><thead><tr><th scope=\"col\">", figure->plan.heading, "</th>");
    for (int i = 0; i < figure->cell_count; i++) {
        add_text(out, "<th scope=\"col\">", columns[i].title, "</th>");
        scales[i] = column_scale(figure, i);
    }
    text_add(out, "</tr></thead><tbody>\n");
    for (const Row *row = figure->rows; row < figure->rows + figure->row_count; row++) {
        add_text(out, "<tr><th scope=\"row\">", row->label, "");
        if (row->detail)
            add_text(out, " <small>", row->detail, "</small>");
        text_add(out, "</th>");
        for (int i = 0; i < figure->cell_count; i++)
            add_cell(out, figure, row, i, scales[i]);
        text_add(out, "</tr>\n");
    }
    text_add(out, "</tbody></table>\n");
}

enum { SQUARE = 24, MARGIN = 34, KEY_STEPS = 4 };

static void add_square(Text *out, int x, int y, double shade)
{
    text_addf(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"3\" fill-opacity=\"%.2f\">",
              x + 1, y + 1, SQUARE - 2, SQUARE - 2, 0.12 + 0.88 * shade);
}

static void add_grid_row(Text *out, const Figure *grid, int at, double peak)
{
    const Row *row = &grid->rows[at];
    int edge = MARGIN + at * SQUARE;
    int end = MARGIN + grid->row_count * SQUARE;
    text_addf(out, "<path d=\"M%d %dH%dM%d %dV%d\"/>", MARGIN, edge + SQUARE / 2, end, edge + SQUARE / 2,
              MARGIN, end);
    text_addf(out, "<text x=\"%d\" y=\"%d\">%d</text>", MARGIN / 2, edge + SQUARE / 2, row->card_number);
    text_addf(out, "<text x=\"%d\" y=\"%d\">%d</text>", edge + SQUARE / 2, MARGIN / 2, row->card_number);
    for (int i = 0; i < grid->cell_count; i++) {
        if (!(row->cells[i].value > 0))
            continue;
        add_square(out, MARGIN + i * SQUARE, edge, row->cells[i].value / peak);
        add_text(out, "<title>", row->label, " → ");
        add_text(out, "", grid->rows[i].label, ": ");
        add_text(out, "", word_estimate(row->cells[i], grid->plan.columns->unit).both, "</title></rect>");
    }
    text_add_char(out, '\n');
}

static void add_grid(Text *out, const Figure *grid)
{
    double peak = figure_peak(grid);
    int side = MARGIN + grid->row_count * SQUARE;
    text_addf(out, "<div class=\"grid\"><svg role=\"img\" width=\"%d\" viewBox=\"0 0 %d %d\" ", side, side,
              side);
    add_text(out, "aria-label=\"", grid->plan.title, "\">\n");
    for (int row = 0; row < grid->row_count; row++)
        add_grid_row(out, grid, row, peak);
    text_add(out, "</svg><p>");
    for (int step = 1; step <= KEY_STEPS && peak > 0; step++) {
        text_addf(out, "<span><svg aria-hidden=\"true\" width=\"%d\" height=\"%d\">", SQUARE, SQUARE);
        add_square(out, 0, 0, (double)step / KEY_STEPS);
        text_addf(out, "</rect></svg> %.1f%%</span> ", 100 * peak * step / KEY_STEPS);
    }
    text_add(out, "<span>Point at a square for its interval.</span></p></div>\n");
}

static void add_note(Text *out, const Note *note)
{
    add_text(out, note->warns ? "<li class=\"warning\"><b>Warning:</b> " : "<li>", note->text, "");
    if (note->story) {
        text_addf(out, "<details><summary>An example: game %" PRIu64 "</summary>", note->game);
        add_text(out, "<pre>", note->story, "</pre>");
        if (note->command)
            add_text(out, "<code>", note->command, "</code>");
        text_add(out, "</details>");
    }
    text_add(out, "</li>\n");
}

static void add_chapter(Text *out, const Chapter *chapter, int number)
{
    text_addf(out, "<section id=\"chapter-%d\">", number);
    add_text(out, "<h2>", chapter->title, "</h2>\n");
    for (const Note *note = chapter->notes; note; note = note->next) {
        text_add(out, note == chapter->notes ? "<ul>" : "");
        add_note(out, note);
        text_add(out, note->next ? "" : "</ul>\n");
    }
    for (const Figure *figure = chapter->figures; figure; figure = figure->next) {
        add_text(out, "<figure><figcaption><h3>", figure->plan.title, "</h3>");
        add_text(out, "<p>", figure->plan.caption, "</p></figcaption>\n");
        (figure->plan.is_grid ? add_grid : add_table)(out, figure);
        text_add(out, "</figure>\n");
    }
    text_add(out, "</section>\n");
}

static void add_theme(Text *out, const char *theme)
{
    static const char *const ROLES[] = {"page",   "surface", "text", "muted", "rule",
                                        "accent", "action",  "bad",  "focus"};
    text_add(out, ":root{");
    for (int i = 0; i < COUNT_OF(ROLES); i++)
        text_addf(out, "--%s:#%06x;", ROLES[i], (unsigned)art_colour(theme, ROLES[i]));
    text_add(out, "}");
}

static void add_head(Text *out, const Report *report)
{
    text_add(out, "<!doctype html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">"
                  "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n");
    add_text(out, "<title>", text_string(&report->title), "</title>\n<style>\n");
    add_theme(out, "light");
    text_add(out, "\n@media screen and (prefers-color-scheme: dark){");
    add_theme(out, "dark");
    text_addf(out, "}\n%s</style></head>\n", (const char *)REPORT_CSS);
}

static void add_contents(Text *out, const Report *report)
{
    int number = 0;
    text_add(out, "<nav aria-label=\"Chapters\">");
    for (const Chapter *chapter = report->chapters; chapter; chapter = chapter->next) {
        text_addf(out, "<a href=\"#chapter-%d\">", ++number);
        add_text(out, "", chapter->title, "</a>");
    }
    text_add(out, "</nav>\n");
}

void report_write_html(const Report *report, Text *out)
{
    enum { LOGO_PIXELS = 56 };
    add_head(out, report);
    text_add(out, "<body><header><div>");
    art_write_svg(out, art_drawing("logo"), LOGO_PIXELS);
    add_text(out, "<h1>", text_string(&report->title), "</h1></div>\n");
    add_paragraphs(out, text_string(&report->about));
    text_add(out, "</header>\n");
    if (report->chapters && report->chapters->next)
        add_contents(out, report);
    text_add(out, "<main>\n");
    int number = 0;
    for (const Chapter *chapter = report->chapters; chapter; chapter = chapter->next)
        add_chapter(out, chapter, ++number);
    text_add(out, "</main>\n<footer>");
    add_paragraphs(out, report->credit ? report->credit : "");
    text_add(out, "<p>Made with Divvy " DIVVY_VERSION ".</p></footer></body></html>\n");
}
