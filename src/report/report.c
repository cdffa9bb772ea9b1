#include "report/report.h"

#include "base/memory.h"
#include "deck/picture.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static char *new_string(const char *format, va_list arguments)
{
    Text text = {0};
    text_add_formatted(&text, format, arguments);
    return text_release(&text);
}

Chapter *report_chapter(Report *report, const char *format, ...)
{
    Chapter **end = &report->chapters;
    while (*end)
        end = &(*end)->next;
    *end = allocate(sizeof **end);
    va_list arguments;
    va_start(arguments, format);
    (*end)->title = new_string(format, arguments);
    va_end(arguments);
    return *end;
}

static Note *add_note(Chapter *chapter, Note note)
{
    Note **end = &chapter->notes;
    while (*end)
        end = &(*end)->next;
    *end = allocate(sizeof **end);
    **end = note;
    return *end;
}

Note *chapter_note(Chapter *chapter, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Note *note = add_note(chapter, (Note){.text = new_string(format, arguments)});
    va_end(arguments);
    return note;
}

Note *chapter_warn(Chapter *chapter, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Note *note = add_note(chapter, (Note){.warns = true, .text = new_string(format, arguments)});
    va_end(arguments);
    return note;
}

Figure *chapter_figure(Chapter *chapter, const FigurePlan *plan)
{
    Figure **end = &chapter->figures;
    while (*end)
        end = &(*end)->next;
    Figure *figure = *end = allocate(sizeof **end);
    figure->plan = *plan;
    while (plan->columns[figure->cell_count].key)
        figure->cell_count++;
    return figure;
}

Row *figure_row(Figure *figure, const Estimate *cells, const char *format, ...)
{
    figure->rows = reallocate(figure->rows, (size_t)++figure->row_count * sizeof *figure->rows);
    Row *row = &figure->rows[figure->row_count - 1];
    size_t size = (size_t)figure->cell_count * sizeof *cells;
    va_list arguments;
    va_start(arguments, format);
    *row = (Row){.label = new_string(format, arguments), .cells = memcpy(allocate(size), cells, size)};
    va_end(arguments);
    return row;
}

Row *figure_card_row(Figure *figure, const Estimate *cells, const Deck *deck, Card card)
{
    const CardText *text = &deck->cards[card];
    if (figure->plan.is_grid)
        figure->cell_count = deck->loot.count;
    Row *row = figure_row(figure, cells, "%d%s%s", text->number, *text->name ? " " : "", text->name);
    row->detail = copy_string(text->rule);
    row->card = card;
    row->motif = picture_motif(text);
    row->card_number = text->number;
    return row;
}

int figure_shown(const Figure *figure)
{
    return figure->cell_count - !figure->plan.columns[figure->cell_count - 1].title;
}

double figure_peak(const Figure *figure)
{
    double peak = 0;
    for (int row = 0; row < figure->row_count; row++)
        for (int cell = 0; cell < figure->cell_count; cell++)
            peak = fmax(peak, figure->rows[row].cells[cell].value);
    return peak;
}

static void free_figures(Figure *figure)
{
    for (Figure *next; figure; figure = next) {
        next = figure->next;
        for (int i = 0; i < figure->row_count; i++) {
            free(figure->rows[i].label);
            free(figure->rows[i].detail);
            free(figure->rows[i].cells);
        }
        free(figure->rows);
        free(figure);
    }
}

static void free_notes(Note *note)
{
    for (Note *next; note; note = next) {
        next = note->next;
        free(note->text);
        free(note->story);
        free(note->command);
        free(note);
    }
}

void report_free(Report *report)
{
    for (Chapter *next, *chapter = report->chapters; chapter; chapter = next) {
        next = chapter->next;
        free_notes(chapter->notes);
        free_figures(chapter->figures);
        free(chapter->title);
        free(chapter);
    }
    text_free(&report->title);
    text_free(&report->about);
    *report = (Report){0};
}

static const struct {
    double scale;
    int decimals; /* at least */
    const char *value, *interval;
} STYLES[] = {
    [UNIT_RATE] = {100, 1, "%.*f%%", "%.*f–%.*f"}, [UNIT_POINTS] = {100, 1, "%+.*f", "%+.*f to %+.*f"},
    [UNIT_AMOUNT] = {1, 2, "%.*f", "%.*f–%.*f"},   [UNIT_CHANGE] = {1, 2, "%+.*f", "%+.*f to %+.*f"},
    [UNIT_TIMES] = {1, 2, "%.*f×", "%.*f–%.*f"},   [UNIT_GIVEN] = {1, 0, "%.*f", NULL},
};

/* With enough decimals to part the ends of an interval of this width. */
static Wording word_to_width(Estimate estimate, Unit unit, double width)
{
    enum { MOST_DECIMALS = 4 };
    double scale = STYLES[unit].scale;
    int decimals = STYLES[unit].decimals;
    while (decimals < MOST_DECIMALS && width > 0 && width * scale * pow(10, decimals) < 1)
        decimals++;
    Wording wording = {.value = "–"};
    if (isfinite(estimate.value))
        snprintf(wording.value, sizeof wording.value, STYLES[unit].value, decimals, estimate.value * scale);
    /* An interval too narrow for its column is rounded outwards, or it would read as a certainty. */
    double steps = scale * pow(10, decimals);
    if (estimate.low < estimate.high && round(estimate.low * steps) == round(estimate.high * steps)) {
        estimate.low = floor(estimate.low * steps) / steps;
        estimate.high = ceil(estimate.high * steps) / steps;
    }
    if (isfinite(estimate.low) && STYLES[unit].interval)
        snprintf(wording.interval, sizeof wording.interval, STYLES[unit].interval, decimals,
                 estimate.low * scale, decimals, estimate.high * scale);
    snprintf(wording.both, sizeof wording.both, *wording.interval ? "%s (%s)" : "%s", wording.value,
             wording.interval);
    return wording;
}

Wording word_estimate(Estimate estimate, Unit unit)
{
    return word_to_width(estimate, unit, estimate.high - estimate.low);
}

Wording word_cell(const Figure *figure, const Row *row, int column)
{
    double widest = 0;
    for (int i = 0; i < figure->row_count; i++)
        widest = fmax(widest, figure->rows[i].cells[column].high - figure->rows[i].cells[column].low);
    return word_to_width(row->cells[column], figure->plan.columns[column].unit, widest);
}

Wording word_count(uint64_t count)
{
    char digits[sizeof "18446744073709551615"];
    int length = snprintf(digits, sizeof digits, "%" PRIu64, count);
    Wording wording = {0};
    char *out = wording.value;
    for (int at = 0; at < length; at++) {
        if (at > 0 && (length - at) % 3 == 0)
            *out++ = ',';
        *out++ = digits[at];
    }
    return wording;
}

Wording word_many(uint64_t count, const char *noun)
{
    Wording wording = word_count(count);
    size_t length = strlen(wording.value);
    snprintf(wording.value + length, sizeof wording.value - length, " %s%s", noun, count == 1 ? "" : "s");
    return wording;
}
