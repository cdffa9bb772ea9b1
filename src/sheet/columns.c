#include "sheet/columns.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "deck/picture.h"
#include "sheet/fields.h"
#include "sheet/problems.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_HEADING = 200, LONGEST_LIKELY_NAME = 40 };

static void warn_at_heading(Reading *reading, const CardTable *table, int column, const Error *warning)
{
    reading_note(reading, (Problem){false, table->header.row, column, .field = NO_FIELD}, warning);
}

/* Columns that may be ours. */

static bool is_deck_size(int count)
{
    return count >= DECK_LEAST_CARDS && count <= DECK_MOST_CARDS;
}

/* `*cards` becomes the size of the deck that the column would make. */
static bool cells_fit(const CellRow *rows, int count, Field field, int *cards, Error *error)
{
    *cards = 0;
    for (const CellRow *row = rows; row < rows + count; row++) {
        const Cell *cell = &row->cells[field];
        char *text = NULL;
        int copies = 1;
        bool fits = field_text(cell, field, &text, error) &&
                    (field == FIELD_NAME ? field_name(text, error) : field_copies(text, &copies, error));
        free(text);
        if (!fits)
            return fail(error, "notes_column", "cell %s%d holds no %s", column_name(cell->column).letters,
                        cell->row, field == FIELD_NAME ? "name that fits a card" : "number of copies");
        *cards += copies;
    }
    return is_deck_size(*cards) ||
           fail(error, "notes_column", "it would make %d cards, and a deck has %d to %d", *cards,
                DECK_LEAST_CARDS, DECK_MOST_CARDS);
}

static void set_aside(Reading *reading, CardTable *table, CellRow *rows, int count, Field field,
                      const char *cause)
{
    Error warning;
    error_set(&warning, "notes_column",
              "the column is taken for your own notes, because %s; mend that, if it holds each card's %s",
              cause, FIELD_NAMES[field]);
    warn_at_heading(reading, table, table->header.column[field], &warning);
    table->header.column[field] = reading->column[field] = 0;
    for (int i = 0; i < count; i++)
        rows[i].cells[field] = (Cell){rows[i].cells[field].row, 0, CELL_TEXT, ""};
}

static void judge_art(Reading *reading, CardTable *table, CellRow *rows, int count)
{
    int filled = 0, unknown = 0;
    for (const CellRow *row = rows; row < rows + count; row++) {
        char *text = NULL;
        field_text(&row->cells[FIELD_ART], FIELD_ART, &text, &(Error){0});
        filled += *text != '\0';
        unknown += picture_choice(text) == PICTURE_UNKNOWN;
        free(text);
    }
    if (unknown > 1 && unknown == filled)
        set_aside(reading, table, rows, count, FIELD_ART, "no cell names a motif or a PNG, JPEG or SVG file");
}

static void judge_column(Reading *reading, CardTable *table, CellRow *rows, int count, Field field)
{
    int column = table->header.column[field], cards = 0;
    Error cause, warning;
    if (!column)
        return;
    if (!cells_fit(rows, count, field, &cards, &cause)) {
        set_aside(reading, table, rows, count, field, cause.message);
    } else if (cards != count && table->header.claim[field] != CLAIM_PROPER) {
        error_set(&warning, "copies",
                  "the column is read as each card's copies, so %d rows make %d cards; head it \"copies\" if "
                  "that is right, or else \"notes\"",
                  count, cards);
        warn_at_heading(reading, table, column, &warning);
    }
}

void columns_set_notes_aside(Reading *reading, CardTable *table, CellRow *rows, int count)
{
    /* Rows that are no deck by themselves need their copies, so there a faulty cell is an error. */
    if (!is_deck_size(count))
        return;
    if (table->header.claim[FIELD_NAME] == CLAIM_POSSIBLE)
        judge_column(reading, table, rows, count, FIELD_NAME);
    judge_column(reading, table, rows, count, FIELD_COPIES);
    judge_art(reading, table, rows, count);
}

/* Columns that are not. */

static const char *text_at(const Sheet *sheet, int row, int column)
{
    const Cell *cell = sheet_cell(sheet, row, column);
    return cell ? cell->text : "";
}

static bool is_other(const Reading *reading, const CardTable *table, int column)
{
    for (Field field = 0; field < FIELD_COUNT; field++)
        if (table->header.column[field] == column)
            return false;
    bool filled = sheet_cell(table->sheet, table->header.row, column);
    for (int i = 0; !filled && i < reading->row_count; i++)
        filled = *text_at(table->sheet, reading->rows[i].row, column);
    return filled;
}

/* As it stands, line breaks and all, unless it is not UTF-8. */
static json_t *cell_as_json(const char *text)
{
    json_t *json = json_string(text);
    if (json)
        return json;
    char *printable = allocate(strlen(text) + 1);
    unicode_copy_printable(printable, strlen(text) + 1, text);
    json = json_string(printable);
    free(printable);
    return json;
}

/* A column with no heading, or with that of another, is told apart by its letter. */
static void name_column(const Reading *reading, const CardTable *table, int column, Text *key)
{
    char heading[LONGEST_HEADING];
    unicode_copy_printable(heading, sizeof heading, text_at(table->sheet, table->header.row, column));
    text_add(key, heading);
    while (!key->length || json_object_get(reading->rows[0].other, key->bytes))
        text_addf(key, "%scolumn %s", key->length ? ", " : "", column_name(column).letters);
}

static bool keep_column(Reading *reading, const CardTable *table, int column, size_t *bytes)
{
    Text key = {0};
    name_column(reading, table, column, &key);
    for (int i = 0; i < reading->row_count; i++)
        *bytes +=
            key.length + strnlen(text_at(table->sheet, reading->rows[i].row, column), OTHERS_MOST_BYTES);
    bool fits = *bytes <= OTHERS_MOST_BYTES && json_object_size(reading->rows[0].other) < OTHERS_MOST_COLUMNS;
    for (CardRow *row = reading->rows; fits && row < reading->rows + reading->row_count; row++) {
        if (!row->other)
            row->other = json_object();
        json_object_set_new(row->other, key.bytes, cell_as_json(text_at(table->sheet, row->row, column)));
    }
    text_free(&key);
    return fits;
}

/* Most cards have a short phrase of their own there. */
static bool looks_like_names(const Reading *reading, const Sheet *sheet, int column)
{
    int names = 0;
    for (int i = 0; i < reading->row_count; i++) {
        const char *text = text_at(sheet, reading->rows[i].row, column);
        bool is_name = (isalpha((unsigned char)*text) || *text & 0x80) &&
                       strnlen(text, LONGEST_LIKELY_NAME + 1) <= LONGEST_LIKELY_NAME;
        for (int earlier = 0; is_name && earlier < i; earlier++)
            is_name = strcmp(text, text_at(sheet, reading->rows[earlier].row, column)) != 0;
        names += is_name;
    }
    return 3 * names >= 2 * reading->row_count;
}

static int last_column(const Sheet *sheet)
{
    int last = 0;
    for (int i = 0; i < sheet->cell_count; i++)
        last = sheet->cells[i].column > last ? sheet->cells[i].column : last;
    return last;
}

void columns_keep_others(Reading *reading, const CardTable *table)
{
    const HeaderRow *header = &table->header;
    bool lacks_names = !header->column[FIELD_NAME] && !header->claim[FIELD_NAME] &&
                       !header_near_miss(table->sheet, header, FIELD_NAME);
    size_t bytes = 0;
    Error warning;
    for (int column = 1, last = last_column(table->sheet); reading->row_count && column <= last; column++) {
        if (!is_other(reading, table, column))
            continue;
        if (!keep_column(reading, table, column, &bytes)) {
            error_set(&warning, "columns_dropped",
                      "your own columns pass the limit of %d, or %d KiB, so from here on they won't be in a "
                      "file that Divvy writes; keep your original",
                      OTHERS_MOST_COLUMNS, OTHERS_MOST_BYTES >> 10);
            warn_at_heading(reading, table, column, &warning);
            return;
        }
        if (lacks_names && looks_like_names(reading, table->sheet, column)) {
            error_set(&warning, "names_left_out",
                      "the cards have no names, and the column \"%.60s\", which looks like names, is left "
                      "out; head it \"name\" to use it",
                      text_at(table->sheet, header->row, column));
            warn_at_heading(reading, table, column, &warning);
        }
    }
}
