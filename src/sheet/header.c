#include "sheet/header.h"

#include "base/unicode.h"
#include "base/words.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_HEADING = 64 };

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Besides the proper names. */
static const char *const *const USUAL_HEADINGS[FIELD_CORE_COUNT] = {
    [FIELD_NUMBER] = WORDS("card number", "numbers", "no", "nr", "#", "nummer", "número"),
    [FIELD_NAME] = WORDS("card name", "names", "nombre"),
    [FIELD_RULE] = WORDS("card rule", "rule text", "rules", "regel", "regla"),
};

static const char *const *const POSSIBLE_HEADINGS[FIELD_COUNT] = {
    [FIELD_NUMBER] = WORDS("numero", "números", "núm", "num", "zahl", "zahlen", "kartennummer"),
    [FIELD_NAME] = WORDS("title", "card title", "título", "titulo", "nombres", "titel", "namen", "kartenname",
                         "bezeichnung"),
    [FIELD_RULE] = WORDS("reglas", "regeln", "regeltext"),
    [FIELD_TEXT] = WORDS("card text", "texto", "kartentext"),
    [FIELD_FLAVOUR] = WORDS("flavor", "flavour text", "flavor text", "ambientación", "ambientacion",
                            "flavortext", "stimmungstext"),
    [FIELD_ART] = WORDS("arte", "imagen", "dibujo", "bild", "motiv"),
    [FIELD_COPIES] = WORDS("qty", "quantity", "count", "copias", "cantidad", "kopien", "anzahl", "exemplare"),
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

static Claim claim_to(const Heading *heading, Field field)
{
    if (strcmp(heading->word, FIELD_NAMES[field]) == 0)
        return CLAIM_PROPER;
    if (field < FIELD_CORE_COUNT && word_index(heading->word, USUAL_HEADINGS[field]) >= 0)
        return CLAIM_USUAL;
    return word_index(heading->word, POSSIBLE_HEADINGS[field]) >= 0 ? CLAIM_POSSIBLE : NO_CLAIM;
}

static Field field_of(const Heading *heading)
{
    Field field = 0;
    while (field < FIELD_COUNT && !claim_to(heading, field))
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
    for (; *at < sheet->cell_count && sheet->cells[*at].row == header.row; ++*at) {
        Heading heading = heading_of(sheet->cells[*at].text);
        Field field = field_of(&heading);
        if (field == NO_FIELD)
            continue;
        Claim claim = claim_to(&heading, field);
        if (claim > header.claim[field]) {
            header.column[field] = sheet->cells[*at].column;
            header.rival[field] = 0;
            header.claim[field] = claim;
        } else if (claim == header.claim[field]) {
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
        const char *nearest = word_nearest(heading.word, WORDS(FIELD_NAMES[field]));
        /* Four letters leave little room: "game" and "date" are columns in their own right. */
        bool same_letters = strspn(heading.word, FIELD_NAMES[field]) == strlen(heading.word);
        if (nearest && (field != FIELD_NAME || same_letters))
            return &sheet->cells[i];
    }
    return NULL;
}
