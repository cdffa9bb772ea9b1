#include "sheet/header.h"

#include "base/unicode.h"
#include "base/words.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_HEADING = 64, COLUMNS_TO_GUESS_FROM = 8 };

/* The proper name comes first, and beats the others when a row has both. */
static const char *const *const HEADINGS[FIELD_COUNT] = {
    [FIELD_NUMBER] =
        (const char *const[]){"number", "card number", "numbers", "no", "nr", "#", "nummer", "número", NULL},
    [FIELD_NAME] = (const char *const[]){"name", "card name", "names", "nombre", NULL},
    [FIELD_RULE] = (const char *const[]){"rule", "card rule", "rule text", "rules", "regel", "regla", NULL},
};

typedef struct {
    char word[LONGEST_HEADING];
} Heading;

/* "Card_Name (optional):" gives "card name". */
static Heading heading_of(const char *text)
{
    Heading heading = {0};
    char *folded = strnlen(text, LONGEST_HEADING) < LONGEST_HEADING ? unicode_fold(text) : NULL;
    if (!folded)
        return heading;
    const char *start = folded + (strcmp(folded, "#") == 0 ? 0 : strspn(folded, "#'\" "));
    size_t length = strcspn(start, "([");
    while (length > 0 && strchr(":.*'\" ", start[length - 1]))
        length--;
    for (size_t i = 0; i < length && i + 1 < sizeof heading.word; i++)
        heading.word[i] = start[i] == '_' ? ' ' : start[i];
    free(folded);
    return heading;
}

static Field field_of(const Heading *heading)
{
    Field field = 0;
    while (field < FIELD_COUNT && word_index(heading->word, HEADINGS[field]) < 0)
        field++;
    return field;
}

Field header_field(const char *text)
{
    Heading heading = heading_of(text);
    return field_of(&heading);
}

/* Reads one row, and steps `*at` past it. */
static HeaderRow read_row(const Sheet *sheet, int *at)
{
    HeaderRow header = {.row = sheet->cells[*at].row};
    bool proper[FIELD_COUNT] = {0};
    for (; *at < sheet->cell_count && sheet->cells[*at].row == header.row; ++*at) {
        Heading heading = heading_of(sheet->cells[*at].text);
        Field field = field_of(&heading);
        if (field == NO_FIELD)
            continue;
        bool is_proper = strcmp(heading.word, FIELD_NAMES[field]) == 0;
        if (!header.column[field] || (is_proper && !proper[field])) {
            header.column[field] = sheet->cells[*at].column;
            header.rival[field] = 0;
            proper[field] = is_proper;
        } else if (is_proper == proper[field]) {
            header.rival[field] = sheet->cells[*at].column;
        }
    }
    return header;
}

bool header_is_complete(const HeaderRow *header)
{
    return header->column[FIELD_NUMBER] && header->column[FIELD_RULE];
}

int header_score(const HeaderRow *header)
{
    return 2 * !!header->column[FIELD_NUMBER] + 2 * !!header->column[FIELD_RULE] +
           !!header->column[FIELD_NAME];
}

HeaderRow header_find(const Sheet *sheet)
{
    HeaderRow best = {0};
    for (int at = 0; at < sheet->cell_count && !header_is_complete(&best);) {
        HeaderRow header = read_row(sheet, &at);
        if (header_score(&header) > header_score(&best))
            best = header;
    }
    return best;
}

const Cell *header_near_miss(const Sheet *sheet, const HeaderRow *header, Field field)
{
    for (int i = 0; i < sheet->cell_count && sheet->cells[i].row <= header->row; i++) {
        if (sheet->cells[i].row < header->row)
            continue;
        Heading heading = heading_of(sheet->cells[i].text);
        const char *nearest = word_nearest(heading.word, FIELD_NAMES);
        /* Four letters leave little room: "game" and "date" are columns in their own right. */
        bool same_letters = strspn(heading.word, FIELD_NAMES[field]) == strlen(heading.word);
        if (nearest == FIELD_NAMES[field] && (field != FIELD_NAME || same_letters))
            return &sheet->cells[i];
    }
    return NULL;
}

/* The column with the highest count that is not taken yet, or 0. */
static int best_column(const int counts[COLUMNS_TO_GUESS_FROM + 1], const HeaderRow *header)
{
    int best = 0;
    for (int column = 1; column <= COLUMNS_TO_GUESS_FROM; column++)
        if (counts[column] > counts[best] && column != header->column[FIELD_NUMBER] &&
            column != header->column[FIELD_RULE])
            best = column;
    return best;
}

HeaderRow header_guess(const Sheet *sheet)
{
    int counts[FIELD_COUNT][COLUMNS_TO_GUESS_FROM + 1] = {0};
    for (int i = 0; i < sheet->cell_count && i < READING_MOST_ROWS * COLUMNS_TO_GUESS_FROM; i++) {
        const Cell *cell = &sheet->cells[i];
        uint64_t number = 0;
        Rule rule;
        Error ignored;
        if (cell->column > COLUMNS_TO_GUESS_FROM)
            continue;
        counts[FIELD_NUMBER][cell->column] += word_to_number(cell->text, MOST_NUMBER, &number);
        counts[rule_parse(cell->text, &rule, &ignored) ? FIELD_RULE : FIELD_NAME][cell->column]++;
    }
    HeaderRow header = {0};
    header.column[FIELD_NUMBER] = best_column(counts[FIELD_NUMBER], &header);
    header.column[FIELD_RULE] = best_column(counts[FIELD_RULE], &header);
    header.column[FIELD_NAME] = best_column(counts[FIELD_NAME], &header);
    return header;
}
