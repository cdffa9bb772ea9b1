#include "sheet/fields.h"

#include "base/json_in.h"
#include "base/memory.h"
#include "base/unicode.h"
#include "base/words.h"
#include "sheet/tidy.h"

#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"

enum {
    LONGEST_CELL = 4000, /* bytes; more than any legal name or rule has */
    /* Spreadsheets count days from 1900. These are the years 1982 to 2064. */
    FIRST_LIKELY_DAY = 30000,
    LAST_LIKELY_DAY = 60000,
};

static bool is_prose(Field field)
{
    return field != FIELD_NUMBER && field != FIELD_RULE && field != FIELD_COPIES;
}

static bool became_a_date(const Cell *cell, Field field, Error *error)
{
    const char *fix =
        field == FIELD_RULE
            ? "type a range with \"to\", as in \"3 to 5\", or format the column as text and type it again"
        : is_prose(field) ? "format the column as text, and type it again"
                          : "format the column as numbers, and type it again";
    return fail(error, "date", "the spreadsheet turned cell %s%d into a date; %s",
                column_name(cell->column).letters, cell->row, fix);
}

static bool is_formula_error(const char *text)
{
    static const char *const ERRORS[] = {"#REF!", "#NAME?", "#VALUE!", "#DIV/0!", "#N/A",
                                         "#NUM!", "#NULL!", "#ERROR!", NULL};
    return word_index(text, ERRORS) >= 0;
}

static bool check_kind(const Cell *cell, Field field, const char *text, Error *error)
{
    if (cell->kind == CELL_DATE)
        return became_a_date(cell, field, error);
    if (cell->kind == CELL_FAILED || is_formula_error(text))
        return fail(error, "formula", "its formula gives the error %.20s; mend it, or type the %s", text,
                    FIELD_NAMES[field]);
    if (cell->kind == CELL_UNCOMPUTED)
        return fail(error, "formula",
                    "its formula was never computed, and was saved with no value; open the file in a "
                    "spreadsheet program, recalculate it and save it");
    if (!is_prose(field) && text[0] == '=')
        return fail(error, "formula", "\"%.60s\" is a formula with no value; type the %s itself", text,
                    FIELD_NAMES[field]);
    return true;
}

/* "odd" in quotes is still odd. */
static void take_off_quotes(char *text)
{
    size_t length = strlen(text);
    if (length < 2 || !strchr("\"'", text[0]) || text[length - 1] != text[0])
        return;
    while (length > 0 && strchr("\"' ", text[length - 1]))
        text[--length] = '\0';
    size_t start = strspn(text, "\"' ");
    memmove(text, text + start, length - start + 1);
}

bool field_text(const Cell *cell, Field field, char **text, Error *error)
{
    bool fits = strnlen(cell->text, LONGEST_CELL) < LONGEST_CELL;
    *text = fits ? tidy_text(cell->text, is_prose(field)) : NULL;
    if (*text && !is_prose(field))
        take_off_quotes(*text);
    if (*text)
        return check_kind(cell, field, *text, error);
    *text = allocate(LONGEST_CELL);
    unicode_copy_printable(*text, LONGEST_CELL, cell->text);
    if (!fits)
        return fail(error, "too_long", "the cell is far too long for a %s", FIELD_NAMES[field]);
    return fail(error, "bad_text", "the cell is not valid UTF-8; type it again, and save as \"CSV UTF-8\"");
}

static bool has_month(const char *text)
{
    static const char *const MONTHS[] = {"jan", "feb", "mar", "apr", "may", "jun", "jul",
                                         "aug", "sep", "oct", "nov", "dec", "mrz", "mär",
                                         "mai", "okt", "dez", "ene", "abr", "ago", "dic"};
    text += strspn(text, DIGITS " ./-");
    for (int i = 0; i < COUNT_OF(MONTHS); i++)
        if (strncasecmp(text, MONTHS[i], strlen(MONTHS[i])) == 0)
            return true;
    return false;
}

/* A text file holds a date as it was shown: 5-Mar, 3/5, 2026-03-05, 05.03.26; or as a count of days. */
static bool looks_like_a_date(const char *text)
{
    uint64_t day = 0;
    if (word_to_number(text, LAST_LIKELY_DAY, &day))
        return day >= FIRST_LIKELY_DAY;
    int joints = 0;
    const char *rest = text;
    for (size_t digits; (digits = strspn(rest, DIGITS)) > 0 && rest[digits] && strchr("/-.", rest[digits]);) {
        rest += digits + 1;
        joints += rest[-1] == '/' ? 2 : 1;
    }
    return (joints >= 2 && strspn(rest, DIGITS) > 0) || (has_month(text) && strpbrk(text, DIGITS));
}

/* Where the digits end, if the text is digits, one of `points`, and more digits (or none); else NULL. */
static const char *decimal_point(const char *text, const char *points)
{
    const char *point = text + strspn(text, DIGITS);
    bool is_decimal =
        point > text && *point && strchr(points, *point) && !point[1 + strspn(point + 1, DIGITS)];
    return is_decimal ? point : NULL;
}

static bool only_zeros(const char *text)
{
    return !text[strspn(text, "0")];
}

/* Takes "+7", "007", "7.0", "7,00" and "1 000". */
static bool read_whole_number(const char *text, uint64_t *number)
{
    char digits[32] = "";
    text += *text == '+';
    size_t length = strspn(text, DIGITS);
    if (length + 3 >= sizeof digits)
        return false;
    memcpy(digits, text, length);
    text += length;
    if (length == 1 && *text && strchr(" '", *text) && strspn(text + 1, DIGITS) == 3) {
        memcpy(digits + length, text + 1, 3);
        text += 4;
    }
    if (*text == '.' || *text == ',')
        text += 1 + strspn(text + 1, "0");
    return !*text && word_to_number(digits, UINT64_MAX, number);
}

/* "7.00E+00". jansson reads it, because strtod would follow the locale. */
static bool read_scientific(const char *text, uint64_t *number)
{
    json_t *json = strpbrk(text, "Ee") ? json_loads(text, JSON_DECODE_ANY, NULL) : NULL;
    int value = 0;
    bool whole = json && in_as_int(json, 0, INT32_MAX, &value);
    json_decref(json);
    *number = (uint64_t)value;
    return whole;
}

static bool read_number_word(const char *text, uint64_t *number)
{
    Rule rule;
    Error ignored;
    if (strpbrk(text, DIGITS " ") || !rule_parse(text, &rule, &ignored) || rule.value_count != 1)
        return false;
    *number = (uint64_t)rule.values[0];
    return rule.terms[0].kind == TERM_LIST;
}

bool field_number(const Cell *cell, const char *text, int *number, Error *error)
{
    const char *point = decimal_point(text, ".,");
    uint64_t value = 0;
    if (!*text)
        return fail(error, "bad_number", "the number is missing; type one from 0 to %d, or clear the row",
                    MOST_NUMBER);
    if (strcasecmp(text, "gun") == 0)
        return fail(error, "bad_number", "a deck does not list the guns; delete this row");
    if (cell->kind == CELL_TEXT && point == text + 1 && *text != '0' && strlen(point) == 4)
        return fail(error, "bad_number",
                    "\"%s\" could be a decimal or have a thousands separator; write %c or %c%s", text, *text,
                    *text, point + 1);
    if (!read_whole_number(text, &value) && !read_scientific(text, &value) && !read_number_word(text, &value))
        return looks_like_a_date(text)
                   ? became_a_date(cell, FIELD_NUMBER, error)
                   : fail(error, "bad_number",
                          "\"%.60s\" is not a card's number; type a whole number from 0 to %d", text,
                          MOST_NUMBER);
    if (value > MOST_NUMBER)
        return fail(error, "bad_number", "%s is too large; type a whole number from 0 to %d", text,
                    MOST_NUMBER);
    *number = (int)value;
    return true;
}

bool field_name(const char *text, Error *error)
{
    return unicode_check(text, "a name", CARD_NAME_MOST_CHARACTERS, error);
}

bool field_copies(const char *text, int *copies, Error *error)
{
    uint64_t value = 1;
    if (*text && (!read_whole_number(text, &value) || value > DECK_MOST_CARDS))
        return fail(error, "bad_copies",
                    "\"%.60s\" is not a number of copies; type a whole number from 0 to %d", text,
                    DECK_MOST_CARDS);
    *copies = (int)value;
    return true;
}

bool field_shown(const char *text, Field field, Error *error)
{
    return unicode_check(text,
                         field == FIELD_TEXT  ? "a text"
                         : field == FIELD_ART ? "a card's art"
                                              : "a flavour",
                         CARD_TEXT_MOST_CHARACTERS, error);
}

bool field_rule_may_be_decimal(const char *text, Error *warning)
{
    const char *point = decimal_point(text, ",");
    if (!point || !point[1] || point[2])
        return false;
    int whole = (int)(point - text);
    error_set(warning, "decimal_comma",
              "\"%.20s\" is read as %.*s and %c, but a spreadsheet may have made this decimal of \"%.20s0\"; "
              "type the list with \"and\"",
              text, whole, text, point[1], text);
    return true;
}

bool field_rule(const Cell *cell, char *text, bool decimal_commas, Rule *rule, Error *error)
{
    const char *point = decimal_point(text, decimal_commas ? ".," : ".");
    if (point && point[1] && only_zeros(point + 1))
        text[point - text] = '\0';
    else if (point && point[1] && *point == '.')
        return fail(
            error, "decimal",
            "cell %s%d holds the decimal %.20s, which is what a spreadsheet makes of a list such as 5,6; "
            "type a list with \"and\", as in \"5 and 6\"",
            column_name(cell->column).letters, cell->row, text);
    if (text[0] == '-' && text[1] && !text[1 + strspn(text + 1, DIGITS)])
        return fail(error, "bad_rule",
                    "%.20s is what a spreadsheet makes of a range that it takes for a sum; "
                    "type a range with \"to\", as in \"3 to 5\"",
                    text);
    if (looks_like_a_date(text))
        return became_a_date(cell, FIELD_RULE, error);
    if (cell->kind == CELL_NUMBER && strspn(text, DIGITS) > 4)
        return fail(error, "bad_rule",
                    "the spreadsheet made one number, %.20s, of this cell; "
                    "type a list with \"and\", as in \"100 and 200\"",
                    text);
    return unicode_check(text, "a rule", RULE_MOST_CHARACTERS, error) && rule_parse(text, rule, error);
}
