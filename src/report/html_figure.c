#include "report/html.h"

#include "art/art.h"

#include <math.h>
#include <string.h>

enum { MOTIF_PIXELS = 30 };

static void define_motif(Text *definitions, const Drawing *motif)
{
    Text opening = {0};
    text_addf(&opening, "<g id=\"motif-%s\">", motif->name);
    if (!strstr(text_string(definitions), opening.bytes)) {
        text_add(definitions, opening.bytes);
        art_write_svg(definitions, motif, MOTIF_PIXELS);
        text_add(definitions, "</g>\n");
    }
    text_free(&opening);
}

void html_motifs(Text *out, const Report *report)
{
    Text definitions = {0};
    for (const Chapter *chapter = report->chapters; chapter; chapter = chapter->next)
        for (const Figure *figure = chapter->figures; figure; figure = figure->next)
            for (int i = 0; i < figure->row_count; i++)
                if (figure->rows[i].motif)
                    define_motif(&definitions, art_drawing(figure->rows[i].motif));
    text_addf(out, "<svg aria-hidden=\"true\" width=\"0\" height=\"0\"><defs>%s</defs></svg>\n",
              text_string(&definitions));
    text_free(&definitions);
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
    /* Or a column of next to nothing would be blown up to the full width. */
    Scale scale = {0, origin + 0.01, origin};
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
    return 100 * (value - scale.least) / (scale.most - scale.least);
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
    html_text(out, "<td data-title=\"", figure->plan.columns[column].title, "\">");
    html_text(out, "<b>", wording.value, "</b>");
    if (*wording.interval)
        html_text(out, " <small>", wording.interval, "</small>");
    if (isfinite(estimate.value))
        add_bar(out, estimate, scale);
    text_add(out, "</td>");
}

static void add_table(Text *out, const Figure *figure)
{
    const Column *columns = figure->plan.columns;
    Scale scales[MOST_COLUMNS];
    html_text(out, "<table><thead><tr><th scope=\"col\">", figure->plan.heading, "</th>");
    for (int i = 0; i < figure_shown(figure); i++) {
        html_text(out, "<th scope=\"col\">", columns[i].title, "</th>");
        scales[i] = column_scale(figure, i);
    }
    text_add(out, "</tr></thead><tbody>\n");
    for (const Row *row = figure->rows; row < figure->rows + figure->row_count; row++) {
        text_add(out, "<tr><th scope=\"row\">");
        if (row->motif)
            text_addf(out, "<svg aria-hidden=\"true\"><use href=\"#motif-%s\"/></svg>", row->motif);
        else if (row->card)
            text_add(out, "<svg aria-hidden=\"true\"></svg>");
        html_text(out, "", row->label, "");
        if (row->detail)
            html_text(out, " <small>", row->detail, "</small>");
        text_add(out, "</th>");
        for (int i = 0; i < figure_shown(figure); i++)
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

static void add_axes(Text *out, const Figure *grid)
{
    int end = MARGIN + grid->row_count * SQUARE;
    for (int at = 0; at < grid->row_count; at++) {
        const Row *row = &grid->rows[at];
        int middle = MARGIN + at * SQUARE + SQUARE / 2;
        text_addf(out, "<path d=\"M%d %dH%dM%d %dV%d\"/>", MARGIN, middle, end, middle, MARGIN, end);
        text_addf(out, "<text x=\"%d\" y=\"%d\">%d</text>", MARGIN / 2, middle, row->card_number);
        text_addf(out, "<text x=\"%d\" y=\"%d\">%d</text>", middle, MARGIN / 2, row->card_number);
        text_addf(out, "<text class=\"name\" x=\"%d\" y=\"%d\">", end + SQUARE / 2, middle);
        html_text(out, "<tspan>", row->label, "</tspan> ");
        html_text(out, "", row->detail, "</text>\n");
    }
}

static void add_grid_row(Text *out, const Figure *grid, int at, double peak)
{
    const Row *row = &grid->rows[at];
    for (int i = 0; i < grid->cell_count; i++) {
        if (!(row->cells[i].value > 0))
            continue;
        add_square(out, MARGIN + i * SQUARE, MARGIN + at * SQUARE, row->cells[i].value / peak);
        html_text(out, "<title>", row->label, " → ");
        html_text(out, "", grid->rows[i].label, ": ");
        html_text(out, "", word_estimate(row->cells[i], grid->plan.columns->unit).both, "</title></rect>");
    }
    text_add_char(out, '\n');
}

static void add_grid(Text *out, const Figure *grid)
{
    double peak = figure_peak(grid);
    int side = MARGIN + grid->row_count * SQUARE;
    text_addf(out, "<div class=\"grid\"><svg role=\"img\" width=\"%d\" viewBox=\"0 0 %d %d\" ", side, side,
              side);
    html_text(out, "aria-label=\"", grid->plan.title, "\">\n");
    add_axes(out, grid);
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

void html_figure(Text *out, const Figure *figure)
{
    html_text(out, "<figure><figcaption><h3>", figure->plan.title, "</h3>");
    html_text(out, "<p>", figure->plan.caption, "</p></figcaption>\n");
    (figure->plan.is_grid ? add_grid : add_table)(out, figure);
    text_add(out, "</figure>\n");
}
