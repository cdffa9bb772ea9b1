#include "class/export.h"

#include "sheet/csv_out.h"

#include <math.h>

/* Each column is stated once, and writes either its heading or its cell. */
typedef struct {
    Text *csv;
    bool is_heading;
} CsvRow;

static void add_text(CsvRow row, const char *heading, const char *text)
{
    csv_out_text(row.csv, row.is_heading ? heading : text);
}

static void add_int(CsvRow row, const char *heading, int64_t number)
{
    if (row.is_heading)
        csv_out_text(row.csv, heading);
    else
        csv_out_int(row.csv, number);
}

static void add_figure(CsvRow row, const Measure *measure, double value)
{
    if (!row.is_heading && (isnan(value) || measure->kind == MEASURE_FRACTION))
        csv_out_real(row.csv, value);
    else if (measure->kind == MEASURE_WORD)
        add_text(row, measure->key, measure->words[(int)value]);
    else
        add_int(row, measure->key, (int64_t)value);
}

/* Public measures tell how a running game stands, and are no result. */
static void add_figures(CsvRow row, const GameFigures *figures, MeasureKind kind)
{
    for (int i = 0; figures->measures[i].key; i++)
        if (figures->measures[i].kind == kind && !figures->measures[i].is_public)
            add_figure(row, &figures->measures[i], figures->values[i]);
}

/* A game's counts are left out: they are totals of its seats' columns. */
static void write_row(CsvRow row, const GameSummary *game, const SeatResult *seat)
{
    add_int(row, "table", game->table);
    add_int(row, "round", game->round);
    add_text(row, "preset", game->preset);
    add_figures(row, &game->figures, MEASURE_WORD);
    add_int(row, "seconds", game->seconds);
    add_int(row, "players", game->players);
    add_int(row, "bots", game->bots);
    add_figures(row, &game->figures, MEASURE_FRACTION);
    add_int(row, "seat", seat->seat);
    add_text(row, "pseudonym", seat->pseudonym);
    for (int i = 0; seat->figures.measures[i].key; i++)
        add_figure(row, &seat->figures.measures[i], seat->figures.values[i]);
    csv_out_end_row(row.csv);
}

void export_seats(const Class *class, const Game *game, Text *csv)
{
    write_row((CsvRow){csv, .is_heading = true}, &(GameSummary){.figures = {game->measures}},
              &(SeatResult){.figures = {game->seat_measures}});
    FOR_EACH (result, class->results)
        FOR_EACH (seat, result.seats)
            write_row((CsvRow){csv}, &result.summary, &seat);
    csv_out_finish(csv);
}
