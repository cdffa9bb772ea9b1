/* A report as data, which is written as tables, JSON, CSV or a page. It owns a copy of every text, except
 * the constants of a FigurePlan. */
#pragma once

#include "deck/deck.h"
#include "report/stats.h"

typedef enum {
    UNIT_RATE,   /* from 0 to 1, shown in per cent */
    UNIT_POINTS, /* a difference of rates, shown in percentage points */
    UNIT_AMOUNT,
    UNIT_CHANGE, /* a difference of amounts */
    UNIT_TIMES,  /* a ratio */
    UNIT_GIVEN,  /* a parameter, which was not measured and has no interval */
} Unit;

typedef struct {
    const char *key;   /* in JSON and CSV */
    const char *title; /* NULL for a last column that only JSON and CSV have */
    Unit unit;
    bool shares_scale; /* is plotted to the same scale as the column before it */
} Column;

enum { MOST_COLUMNS = 16 };

typedef struct {
    const char *key, *title, *caption;
    const char *heading;              /* over the rows' labels */
    Column columns[MOST_COLUMNS + 1]; /* up to the first with no key */
    bool is_grid;                     /* a heat map: one Column, and in each row a cell for each row */
} FigurePlan;

typedef struct {
    char *label;
    char *detail;      /* or NULL */
    Card card;         /* the card that the row is about, or NO_CARD */
    int card_number;   /* which is enough for the axes of a grid */
    const char *motif; /* its drawing, or NULL */
    Estimate *cells;
} Row;

typedef struct Figure {
    struct Figure *next;
    FigurePlan plan;
    int cell_count; /* in each row */
    int row_count;
    Row *rows;
} Figure;

/* A plain statement, and perhaps a game that shows it. */
typedef struct Note {
    struct Note *next;
    bool warns;
    char *text;
    char *story; /* the example in prose; NULL when there is none */
    uint64_t game;
    char *command; /* which saves the example; or NULL */
} Note;

typedef struct Chapter {
    struct Chapter *next;
    char *title;
    Note *notes;
    Figure *figures;
} Chapter;

#define REPORT_INTERVALS "The range beside each figure is its 95% interval."
#define REPORT_NET "Net is what a seat keeps and gets back, less its stake."
#define REPORT_ONLY_BOTS "This is what pays against these bots, not what people do."

/* `Report report = {0}` is empty. */
typedef struct {
    Text title;
    Text about;         /* paragraphs, each ended by a line break */
    const char *credit; /* a constant */
    Chapter *chapters;
} Report;

void report_free(Report *report);

/* Each of these adds to the end, and returns what it added. A Row lasts until the next is added. */
PRINTF_LIKE(2) Chapter *report_chapter(Report *report, const char *format, ...);
PRINTF_LIKE(2) Note *chapter_note(Chapter *chapter, const char *format, ...);
PRINTF_LIKE(2) Note *chapter_warn(Chapter *chapter, const char *format, ...);
Figure *chapter_figure(Chapter *chapter, const FigurePlan *plan);
PRINTF_LIKE(3) Row *figure_row(Figure *figure, const Estimate *cells, const char *format, ...);
/* In a grid, `cells` has one for each card of the deck. */
Row *figure_card_row(Figure *figure, const Estimate *cells, const Deck *deck, Card card);

/* How many of its columns people see. */
int figure_shown(const Figure *figure);

/* The largest value in any cell, or 0. */
double figure_peak(const Figure *figure);

/* What a reader sees of an estimate: "12.3%", "12.1–12.5", and "12.3% (12.1–12.5)". */
typedef struct {
    char value[32];
    char interval[72]; /* empty if there is none */
    char both[108];
} Wording;

Wording word_estimate(Estimate estimate, Unit unit);

/* With the same decimals as the rest of its column. Not for a grid. */
Wording word_cell(const Figure *figure, const Row *row, int column);

/* "1,234,567", as its value. */
Wording word_count(uint64_t count);

/* "1 game" or "1,000 games", as its value. */
Wording word_many(uint64_t count, const char *noun);

typedef enum { FORMAT_TABLE, FORMAT_JSON, FORMAT_CSV, FORMAT_HTML } Format;

void report_write(const Report *report, Format format, Text *out);

/* report_table.c, report_data.c and report_html.c */

void report_write_table(const Report *report, Text *out);
void report_write_json(const Report *report, Text *out);
void report_write_csv(const Report *report, Text *out);
void report_write_html(const Report *report, Text *out);
