#include "sheet/pasted.h"

#include "base/memory.h"
#include "base/words.h"
#include "sheet/csv_in.h"
#include "sheet/header.h"
#include "sheet/listed.h"
#include "sheet/problems.h"
#include "sheet/table.h"

#include <string.h>

#define DIGITS "0123456789"

enum { COLUMNS_TO_GUESS_FROM = 8 };

/* How many cells of a column are of each sort. */
typedef struct {
    int present; /* empty ones too */
    int filled, numbers, rules, rules_from_a_digit, rules_to_mend;
} Column;

typedef struct {
    Workbook book;
    bool by_commas; /* which may as well be a rule's own */
    int row_count;
    int number, name, rule; /* columns from 1, or 0 */
} Cells;

static void count_cell(const char *text, Column *column)
{
    Rule rule;
    bool parses = rule_parse(text, &rule, &(Error){0});
    size_t digits = strspn(text, DIGITS);
    column->filled++;
    column->numbers += digits > 0 && !text[digits + strspn(text + digits, ".,:)0 ")];
    column->rules += parses;
    column->rules_from_a_digit += parses && digits > 0;
    column->rules_to_mend += !parses && (strpbrk(text, DIGITS) || word_find(text, " win"));
}

static int likeness_to_rules(const Column *column)
{
    return 2 * column->rules + column->rules_to_mend;
}

/* The first column after `column` that holds something and has no field yet, or 0. */
static int next_free(const Cells *cells, const Column *columns, int column)
{
    while (++column <= COLUMNS_TO_GUESS_FROM)
        if (columns[column].filled && column != cells->number && column != cells->rule)
            return column;
    return 0;
}

/* Where the cells don't tell, the name comes before the rule. A lone column holds the rules, however poor. */
static int guess_rule_column(const Cells *cells, const Column *columns)
{
    int first = next_free(cells, columns, 0);
    int best = next_free(cells, columns, first);
    if (!first || !best)
        return first;
    if (cells->by_commas && (2 * columns[first].rules_from_a_digit > columns[first].filled ||
                             2 * columns[best].present <= cells->row_count))
        return first;
    int last = cells->by_commas ? best : COLUMNS_TO_GUESS_FROM;
    for (int column = first; column && column <= last; column = next_free(cells, columns, column))
        if (columns[column].numbers < columns[column].filled &&
            likeness_to_rules(&columns[column]) > likeness_to_rules(&columns[best]) &&
            (column != first || 2 * columns[first].rules > columns[first].filled))
            best = column;
    return best;
}

/* False unless this separator brings out a column of numbers. */
static bool guess_columns(Cells *cells)
{
    const Sheet *sheet = &cells->book.sheets[0];
    Column columns[COLUMNS_TO_GUESS_FROM + 1] = {0};
    for (int i = 0; i < sheet->cell_count && cells->row_count <= READING_MOST_ROWS; i++) {
        const Cell *cell = &sheet->cells[i];
        if (i == 0 || cell[-1].row != cell->row) {
            cells->row_count++;
            for (int column = 1; column <= sheet->widths[cell->row] && column <= COLUMNS_TO_GUESS_FROM;
                 column++)
                columns[column].present++;
        }
        if (cell->column <= COLUMNS_TO_GUESS_FROM)
            count_cell(cell->text, &columns[cell->column]);
    }
    for (int column = cells->by_commas ? 2 : COLUMNS_TO_GUESS_FROM; column > 0; column--)
        if (columns[column].numbers > 0 && 2 * columns[column].numbers >= cells->row_count)
            cells->number = column;
    cells->rule = guess_rule_column(cells, columns);
    cells->name = next_free(cells, columns, 0);
    if (cells->by_commas && cells->name > cells->rule && cells->rule > cells->number)
        cells->name = 0;
    return cells->number && 2 * columns[2].present >= cells->row_count;
}

/* True when the cell became the rule's tail. */
static bool take_cell(Cells *cells, const Cell *cell, TypedRow *row, Text *rule)
{
    bool is_tail = cells->by_commas && cell->column > cells->rule && cells->rule > cells->number;
    if (cell->column == cells->number) {
        row->text[FIELD_NUMBER] = cell->text;
    } else if (cell->column == cells->name) {
        row->text[FIELD_NAME] = cell->text;
    } else if (cell->column == cells->rule || is_tail) {
        text_addf(rule, "%s%s", rule->length ? ", " : "", cell->text);
        return is_tail;
    } else {
        json_t *other = row->other ? (json_t *)row->other : json_object();
        Text heading = {0};
        text_addf(&heading, "column %s", column_name(cell->column).letters);
        json_object_set_new(other, heading.bytes, json_string(cell->text));
        text_free(&heading);
        row->other = other;
    }
    return false;
}

static void warn_of_columns(const Cells *cells, bool has_others, Reading *reading)
{
    if (!has_others && cells->number < cells->rule && cells->name < cells->rule)
        return;
    Error warning;
    error_set(
        &warning, "guessed_columns",
        "with no header, the numbers were taken from column %s and the rules from column %s%s; if that is "
        "wrong, paste again below a header such as number, name, rule",
        column_name(cells->number).letters, column_name(cells->rule).letters,
        has_others ? ", and columns that are not played are only kept for the CSV" : "");
    reading_note(reading, (Problem){.field = NO_FIELD}, &warning);
}

static void warn_of_commas(Reading *reading, int card)
{
    Error warning;
    error_set(&warning, "joined_cells",
              "the commas in \"%.100s\" were taken as part of the rule; check that it is all one rule",
              reading->rows[card - 1].text[FIELD_RULE]);
    reading_note(reading, warning_at(reading, card, FIELD_RULE), &warning);
}

static void take_cells(Cells *cells, Reading *reading)
{
    const Sheet *sheet = &cells->book.sheets[0];
    TypedRow rows[READING_MOST_ROWS] = {0};
    Text rules[READING_MOST_ROWS] = {0};
    bool joined[READING_MOST_ROWS] = {0}, has_others = false;
    int count = 0;
    for (int i = 0; i < sheet->cell_count; i++) {
        count += i == 0 || sheet->cells[i - 1].row != sheet->cells[i].row;
        if (count > READING_MOST_ROWS)
            continue;
        TypedRow *row = &rows[count - 1];
        joined[count - 1] |= take_cell(cells, &sheet->cells[i], row, &rules[count - 1]);
        row->text[FIELD_RULE] = rules[count - 1].bytes;
        has_others = has_others || row->other;
    }
    deck_read_typed(rows, count, reading);
    if (cells->rule)
        warn_of_columns(cells, has_others, reading);
    for (int i = 0; i < reading->row_count; i++) {
        if (joined[i])
            warn_of_commas(reading, i + 1);
        text_free(&rules[i]);
        json_decref((json_t *)rows[i].other);
    }
}

static bool read_as_cells(const char *text, char separator, Reading *reading)
{
    Cells cells = {.by_commas = separator == ','};
    bool read = strchr(text, separator) && csv_in_split(text, separator, &cells.book, &(Error){0}) &&
                guess_columns(&cells);
    if (read)
        take_cells(&cells, reading);
    workbook_free(&cells.book);
    return read;
}

static void read_without_header(const char *text, Reading *reading)
{
    for (const char *separator = listed_fits(text) ? "" : "\t|;,"; *separator; separator++)
        if (read_as_cells(text, *separator, reading))
            return;
    listed_read(text, reading);
}

/* Where the rule is the header's last column, a row's surplus cells are its tail. Gives the rows mended. */
static int join_tails(Workbook *book, const HeaderRow *header, int joined[static READING_MOST_ROWS])
{
    Sheet *sheet = &book->sheets[0];
    int rule = header->column[FIELD_RULE], kept = 0, count = 0;
    if (sheet->separator != ',' || rule != sheet->widths[header->row])
        return 0;
    for (int i = 0; i < sheet->cell_count; i++) {
        Cell *cell = &sheet->cells[kept++];
        *cell = sheet->cells[i];
        if (cell->row <= header->row || cell->column != rule || count == READING_MOST_ROWS)
            continue;
        Text whole = {0};
        for (; i + 1 < sheet->cell_count && sheet->cells[i + 1].row == cell->row; i++)
            text_addf(&whole, "%s, %s", whole.length ? "" : cell->text, sheet->cells[i + 1].text);
        if (whole.length) {
            cell->text = workbook_keep(book, whole.bytes);
            joined[count++] = cell->row;
        }
        text_free(&whole);
    }
    sheet->cell_count = kept;
    return count;
}

static void read_below_header(Workbook *book, const HeaderRow *header, Reading *reading)
{
    int joined[READING_MOST_ROWS];
    int count = join_tails(book, header, joined);
    reading_take_workbook(reading, book);
    for (int card = 1; card <= reading->row_count; card++)
        for (int i = 0; i < count; i++)
            if (joined[i] == reading->rows[card - 1].row)
                warn_of_commas(reading, card);
}

/* A card that is called "Name" or "Title" makes no header, since its row has a number. */
static bool is_header(const Sheet *sheet, const HeaderRow *header)
{
    bool has_number = false;
    for (int i = 0; i < sheet->cell_count; i++)
        has_number |= sheet->cells[i].row == header->row && strspn(sheet->cells[i].text, DIGITS) > 0;
    return header_is_complete(header) || (header->row && !has_number && sheet->widths[header->row] > 1);
}

void pasted_read(const char *text, Reading *reading)
{
    Workbook book = {0};
    Error error;
    bool split = csv_in_read(text, &book, &error);
    HeaderRow header = header_find(&book.sheets[0]);
    if (!is_header(&book.sheets[0], &header))
        read_without_header(text, reading);
    else if (split)
        read_below_header(&book, &header, reading);
    else
        reading_refuse(reading, &error);
    workbook_free(&book);
}
