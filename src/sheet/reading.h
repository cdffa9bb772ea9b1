/* From a spreadsheet's bytes to a deck, or else to everything that is wrong with it. Nothing here touches a
 * file or keeps any state, so any thread may call it. */
#pragma once

#include "deck/deck.h"

enum {
    SHEET_MOST_BYTES = 2 << 20,
    READING_MOST_ROWS = 100, /* more than a deck may have, so that an editor can show what to cut */
    READING_MOST_PROBLEMS = 400,
    /* Of the columns that mean nothing to us. */
    OTHERS_MOST_COLUMNS = 100,
    OTHERS_MOST_BYTES = 160 << 10,
};

typedef enum {
    FIELD_NUMBER,
    FIELD_NAME,
    FIELD_RULE,
    FIELD_TEXT,
    FIELD_FLAVOUR,
    FIELD_ART,
    FIELD_COPIES,
    FIELD_COUNT,
    NO_FIELD = FIELD_COUNT,
    FIELD_CORE_COUNT = FIELD_TEXT, /* these make a row a card, and are written even when empty */
} Field;

/* Their headings, and NULL. */
extern const char *const FIELD_NAMES[];

typedef struct {
    bool is_error;   /* else a warning, which leaves the deck fit to play */
    int row, column; /* as the spreadsheet shows them, from 1; 0 when the problem has none */
    int card;        /* its place in `rows`, from 1; or 0 */
    Field field;
    const char *code;
    char *message; /* the cause, without the place */
    char *fix;     /* what to do about it */
} Problem;

/* One card as it was typed, right or wrong. */
typedef struct {
    int row;
    int number;                       /* -1 when it could not be read */
    char *text[FIELD_COUNT];          /* tidied, valid UTF-8 */
    json_t *other;                    /* {heading: cell} of the columns that mean nothing to us, or NULL */
    CardSet cards;                    /* its copies in the deck */
    CardSet bars;                     /* the other rows that its rule names, as far as both could be read */
    bool names_highest, names_lowest; /* its rule names a rank */
} CardRow;

typedef struct {
    Deck *deck;              /* NULL when any problem is an error; deck_keep it to outlive the reading */
    char *sheet;             /* the sheet's name, or NULL when the file has only one */
    int column[FIELD_COUNT]; /* from 1; 0 when it is missing */
    bool has_decimal_commas; /* the file is of a kind that such a spreadsheet writes */
    int row_count;
    CardRow rows[READING_MOST_ROWS];
    int problem_count;
    Problem *problems; /* errors, then warnings, each in the order of the rows */
} Reading;

/* Each of these fills `reading`, which the caller ends with reading_free. */

/* CSV, TSV, xlsx or ods, known by content. Not in the library, which has no use for zip or XML. */
void deck_read(const void *bytes, size_t length, Reading *reading);

/* CSV or TSV alone. */
void deck_read_csv(const void *bytes, size_t length, Reading *reading);

/* Cells copied from a spreadsheet: as CSV, but the header may be left out. */
void deck_read_pasted(const void *bytes, size_t length, Reading *reading);

/* Cards typed into an editor. `rows[i]` becomes `reading->rows[i]`, even when blank. Text may be NULL. */
typedef struct {
    const char *text[FIELD_COUNT];
    const json_t *other; /* an object of strings, or NULL */
} TypedRow;
void deck_read_typed(const TypedRow *rows, int count, Reading *reading);

/* Where the rule of a row stands, as far as the numbers could be read. `card` is from 1. */
RuleContext reading_context(const Reading *reading, int card);

void reading_free(Reading *reading);

/* A line without its end: `row 4, column C (rule): unknown word "prims"; did you mean "primes"?` */
void reading_tell_problem(const Reading *reading, const Problem *problem, Text *out);

/* For callers that pass on one Error: the first error, and how many more there are. */
void reading_first_error(const Reading *reading, Error *error);

/* Adds keys to an open JSON object:
 *   "rows": [{"row", "number", "name", "rule", "bars", "ranks", "cards"}...], where "number" is text; and
 *           "text", "flavour", "art", "copies" and "other" where they hold something
 *   "problems": [{"level": "error"|"warning", "row", "column": "C", "card", "field", "code", "message",
 *                 "fix"}...], where a part of the place that a problem lacks is null */
void reading_write_json(const Reading *reading, Text *out);
