#include "sheet/notes.h"

#include "base/memory.h"
#include "base/words.h"
#include "sheet/problems.h"

#include <string.h>
#include <strings.h>

enum { COLUMNS_THAT_MAY_SAY_TOTAL = 32 };

static bool says_total(const char *text)
{
    static const char *const WORDS[] = {"total",  "totals",      "grand total", "subtotal",
                                        "sum",    "totales",     "suma",        "summe",
                                        "gesamt", "gesamtsumme", "ergebnis",    "gesamtergebnis"};
    size_t length = strcspn(text, ":");
    for (int i = 0; i < COUNT_OF(WORDS); i++)
        if (length == strlen(WORDS[i]) && strncasecmp(text, WORDS[i], length) == 0)
            return true;
    return false;
}

static const char *total_label(const Sheet *sheet, int row)
{
    for (int column = 1; column <= COLUMNS_THAT_MAY_SAY_TOTAL; column++) {
        const Cell *cell = sheet_cell(sheet, row, column);
        if (cell && says_total(cell->text))
            return cell->text;
    }
    return "";
}

static bool adds_up(const char *text, const CellRow *above, int count)
{
    uint64_t sum = 0, number = 0;
    for (int i = 0; i < count; i++)
        if (word_to_number(above[i].cells[FIELD_NUMBER].text, MOST_NUMBER, &number))
            sum += number;
    return count > 1 && word_to_number(text, UINT32_MAX, &number) &&
           (number == sum || number == (uint64_t)count);
}

/* A card may be called "Total", and may be numbered by a formula, so one sign is not enough. Like
 * note_in, it gives what to quote, or "" for a card. */
static const char *total_in(const CardTable *table, const CellRow *row, const CellRow *above, int count)
{
    const Cell *number = &row->cells[FIELD_NUMBER], *name = &row->cells[FIELD_NAME],
               *rule = &row->cells[FIELD_RULE];
    if ((*rule->text && !(rule->marks & MARK_TOTAL)) ||
        (*name->text && !(name->marks & MARK_TOTAL) && !says_total(name->text)))
        return "";
    const char *label = total_label(table->sheet, number->row);
    if (number->marks & MARK_TOTAL)
        return *label ? label : number->text;
    return !*name->text || !*number->text || says_total(number->text) || adds_up(number->text, above, count)
               ? label
               : "";
}

/* A comment, or a phrase that stands alone where a card should. */
static const char *note_in(const CardTable *table, const CellRow *row)
{
    const char *number = row->cells[FIELD_NUMBER].text;
    const char *name = row->cells[FIELD_NAME].text;
    const Cell *first = sheet_cell(table->sheet, row->cells[0].row, 1);
    if (first && strncmp(first->text, "# ", 2) == 0 && (!*number || number == first->text))
        return first->text;
    if (strncasecmp(number, "total", 5) == 0)
        return number;
    if (*row->cells[FIELD_RULE].text)
        return "";
    bool may_be_notes = table->header.claim[FIELD_NAME] == CLAIM_POSSIBLE;
    if (!*number && may_be_notes)
        return name;
    bool is_phrase =
        (*number | ' ') >= 'a' && (*number | ' ') <= 'z' && memchr(number, ' ', strnlen(number, 40));
    return is_phrase && (!*name || may_be_notes) ? number : "";
}

bool notes_skip(Reading *reading, const CardTable *table, const CellRow *row, const CellRow *above, int count)
{
    const char *note = note_in(table, row);
    const char *total = *note ? "" : total_in(table, row, above, count);
    Error warning;
    if (*note)
        error_set(&warning, "note",
                  "\"%.60s\" is taken for a note and left out; if it is a card, give it a number", note);
    else if (*total)
        error_set(&warning, "note",
                  "\"%.60s\" is taken for a note of the total and left out; if it is a card, give it a "
                  "number and a rule",
                  total);
    else
        return false;
    reading_note(reading, (Problem){.row = row->cells[0].row, .field = NO_FIELD}, &warning);
    return true;
}

static void warn_of_row(Reading *reading, int card, const CellRow *row)
{
    Error warning;
    bool hidden = false;
    for (Field field = 0; field < FIELD_COUNT; field++) {
        const Cell *cell = &row->cells[field];
        hidden = hidden || (field < FIELD_CORE_COUNT && cell->marks & MARK_HIDDEN);
        if (!(cell->marks & MARK_STRUCK))
            continue;
        error_set(&warning, "struck_out",
                  "cell %s%d has struck-out text, which still counts; delete what you don't want",
                  column_name(cell->column).letters, cell->row);
        reading_note(reading, warning_at(reading, card, field), &warning);
    }
    if (!hidden)
        return;
    error_set(&warning, "hidden",
              "the row is hidden, but its card is in the deck; to leave it out, delete the row or give it 0 "
              "copies");
    reading_note(reading, warning_at(reading, card, NO_FIELD), &warning);
}

void notes_warn_of_marks(Reading *reading, const CardTable *table, const CellRow *rows)
{
    for (int card = 1; card <= reading->row_count; card++)
        if (strcmp(reading->rows[card - 1].text[FIELD_COPIES], "0") != 0)
            warn_of_row(reading, card, &rows[card - 1]);
    for (Field field = 0; field < FIELD_COUNT; field++) {
        if (!columns_hold(table->sheet->hidden_columns, table->header.column[field]))
            continue;
        Error warning;
        error_set(&warning, "hidden", "the column is hidden, but it still counts; show it, or delete it");
        reading_note(reading, (Problem){.row = table->header.row, .field = field}, &warning);
    }
}
