#include "sheet/table.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "sheet/cards.h"
#include "sheet/columns.h"
#include "sheet/notes.h"
#include "sheet/problems.h"

#include <string.h>
#include <strings.h>

enum { LONGEST_SHEET_NAME = 64, LONGEST_BLANK = 256 };

/* Choosing the sheet. */

static int numbers_below_header(const CardTable *table)
{
    int count = 0;
    for (int i = 0; i < table->sheet->cell_count; i++) {
        const Cell *cell = &table->sheet->cells[i];
        count += cell->row > table->header.row && cell->column == table->header.column[FIELD_NUMBER];
    }
    return count;
}

/* A sheet of instructions may show a header with an example or two, and an old version may be hidden. */
static int claim_to_be_the_deck(const CardTable *table)
{
    if (!header_is_complete(&table->header))
        return 2 * header_score(&table->header) + (table->sheet->cell_count > 0);
    int cards = numbers_below_header(table);
    return 16 + 8 * (cards > 0) + 4 * (cards >= DECK_LEAST_CARDS) + 2 * !table->sheet->hidden +
           (strcasecmp(table->sheet->name, "deck") == 0);
}

static bool choose_table(const Workbook *book, CardTable *best, Error *error)
{
    int best_claim = -1;
    const Sheet *rival = NULL;
    for (int i = 0; i < book->sheet_count; i++) {
        CardTable table = {&book->sheets[i], header_find(&book->sheets[i])};
        int claim = claim_to_be_the_deck(&table);
        if (claim > best_claim) {
            *best = table;
            best_claim = claim;
            rival = NULL;
        } else if (claim == best_claim && header_is_complete(&table.header)) {
            rival = table.sheet;
        }
    }
    if (!best->sheet || best->sheet->cell_count == 0)
        return fail(error, "empty",
                    "the file is empty; a deck needs the columns number and rule, and a row "
                    "for each card");
    return !rival ||
           fail(error, "two_decks",
                "the sheets \"%.60s\" and \"%.60s\" both hold a deck; name the one to use \"Deck\", "
                "or hide or delete the other",
                best->sheet->name, rival->name);
}

/* Checking the header. */

static void check_heading(Reading *reading, const CardTable *table, Field field)
{
    const HeaderRow *header = &table->header;
    const char *name = FIELD_NAMES[field];
    bool is_core = field < FIELD_CORE_COUNT;
    const Cell *miss =
        header->column[field] || !is_core ? NULL : header_near_miss(table->sheet, header, field);
    Problem place = {.is_error = true, .row = header->row, .field = NO_FIELD};
    Error error;
    if (header->rival[field]) {
        place.column = header->rival[field];
        place.is_error = is_core && header->claim[field] > CLAIM_POSSIBLE;
        error_set(&error, "two_columns", "columns %s and %s are both headed \"%s\"%s; rename or delete one",
                  column_name(header->column[field]).letters, column_name(place.column).letters, name,
                  place.is_error ? "" : ", and only the first counts");
    } else if (miss) {
        place.column = miss->column;
        place.is_error = field != FIELD_NAME;
        error_set(&error, "no_column", "no column is headed \"%s\"; did you mean that by \"%s\"?", name,
                  miss->text);
    } else if (!header->column[field] && is_core && field != FIELD_NAME) {
        error_set(&error, "no_column", "no column is headed \"%s\"; type that above each card's %s", name,
                  name);
    } else {
        return;
    }
    reading_note(reading, place, &error);
}

/* A card's words are its rule, unless there is a column for each. */
static void take_text_for_rule(Reading *reading, CardTable *table)
{
    HeaderRow *header = &table->header;
    if (header->column[FIELD_RULE] || !header->column[FIELD_TEXT] ||
        header_near_miss(table->sheet, header, FIELD_RULE))
        return;
    header->column[FIELD_RULE] = header->column[FIELD_TEXT];
    header->column[FIELD_TEXT] = 0;
    Error warning;
    error_set(&warning, "text_as_rule",
              "no column is headed \"rule\", so this one is read as the rules; head it \"rule\"");
    reading_note(reading, (Problem){false, header->row, header->column[FIELD_RULE], .field = NO_FIELD},
                 &warning);
}

/* False when the rows can't be read. */
static bool check_header(Reading *reading, CardTable *table)
{
    if (table->header.row) {
        take_text_for_rule(reading, table);
        for (Field field = 0; field < FIELD_COUNT; field++)
            check_heading(reading, table, field);
    } else {
        Error error;
        error_set(&error, "no_header",
                  "no header row names the columns \"number\" and \"rule\"; add one above the cards, such as "
                  "number, name, rule");
        reading_refuse(reading, &error);
    }
    return header_is_complete(&table->header);
}

/* Reading the rows. */

static bool is_blank(const Cell *cell)
{
    return !cell || (cell->kind == CELL_TEXT && strnlen(cell->text, LONGEST_BLANK) < LONGEST_BLANK &&
                     unicode_is_blank(cell->text));
}

/* False when the row has nothing of its own in the deck's columns. */
static bool gather_row(const CardTable *table, int row, CellRow *gathered)
{
    bool filled = false;
    for (Field field = 0; field < FIELD_COUNT; field++) {
        int column = table->header.column[field];
        const Cell *cell = sheet_cell(table->sheet, row, column);
        gathered->cells[field] = is_blank(cell) ? (Cell){row, column, CELL_TEXT, ""} : *cell;
        filled = filled || (field < FIELD_CORE_COUNT && !is_blank(cell));
    }
    return filled;
}

static void fill_from_merges(const Sheet *sheet, CellRow *row)
{
    for (Cell *cell = row->cells; cell < row->cells + FIELD_COUNT; cell++) {
        const Cell *above = sheet_merged_cell(sheet, cell->row, cell->column);
        if (above)
            *cell = (Cell){cell->row, cell->column, above->kind, above->text, above->marks};
    }
}

static bool repeats_the_header(const CellRow *row)
{
    return header_field(row->cells[FIELD_NUMBER].text) == FIELD_NUMBER &&
           header_field(row->cells[FIELD_RULE].text) == FIELD_RULE;
}

/* In a file typed by hand, the commas of "7, 14 and 17" would silently cut the rule down to "7". */
static void check_width(Reading *reading, const CardTable *table, const Cell *last)
{
    const int *widths = table->sheet->widths;
    if (!widths || !table->header.row || last->column <= widths[table->header.row] || is_blank(last))
        return;
    Error error;
    error_set(&error, "extra_cells",
              "the row has more cells than the header; put a rule or a name that holds a comma in \"straight "
              "quotes\", or give this column a heading");
    reading_note(reading, (Problem){true, last->row, last->column, .field = NO_FIELD}, &error);
}

static void take_rows(Reading *reading, CardTable *table)
{
    const Sheet *sheet = table->sheet;
    CellRow rows[READING_MOST_ROWS];
    int count = 0;
    for (int i = 0; i < sheet->cell_count; i++) {
        const Cell *last = &sheet->cells[i];
        bool ends_row = i + 1 == sheet->cell_count || last[1].row != last->row;
        CellRow row;
        if (!ends_row || last->row <= table->header.row || !gather_row(table, last->row, &row) ||
            repeats_the_header(&row) ||
            notes_skip(reading, table, &row, rows, count < READING_MOST_ROWS ? count : READING_MOST_ROWS))
            continue;
        if (count < READING_MOST_ROWS) {
            fill_from_merges(sheet, &row);
            check_width(reading, table, last);
            rows[count] = row;
        }
        count++;
    }
    if (count <= READING_MOST_ROWS)
        columns_set_notes_aside(reading, table, rows, count);
    reading_take_cards(reading, rows, count);
    columns_keep_others(reading, table);
    notes_warn_of_marks(reading, table, rows);
}

void reading_take_workbook(Reading *reading, const Workbook *book)
{
    CardTable table = {0};
    Error error;
    if (!choose_table(book, &table, &error)) {
        reading_refuse(reading, &error);
        return;
    }
    if (book->sheet_count > 1) {
        reading->sheet = allocate(LONGEST_SHEET_NAME);
        unicode_copy_printable(reading->sheet, LONGEST_SHEET_NAME, table.sheet->name);
    }
    reading->has_decimal_commas = table.sheet->separator && table.sheet->separator != ',';
    bool readable = check_header(reading, &table);
    memcpy(reading->column, table.header.column, sizeof reading->column);
    if (readable)
        take_rows(reading, &table);
}
