#include "sheet/csv_in.h"
#include "sheet/encoding.h"
#include "sheet/form.h"
#include "sheet/pasted.h"
#include "sheet/problems.h"
#include "sheet/table.h"

static bool check_is_text(const char *bytes, size_t length, Error *error)
{
    Form form = FORM_TEXT;
    return form_of(bytes, length, &form, error) &&
           (form == FORM_TEXT || fail(error, "unsupported", "the file is a workbook; save the deck as CSV"));
}

/* The guess matters only if it gave a name a letter beyond ASCII. */
static void warn_of_guess(Reading *reading, const char *encoding)
{
    for (int card = 1; card <= reading->row_count; card++) {
        const char *name = reading->rows[card - 1].text[FIELD_NAME];
        const char *byte = name;
        while (*byte && (unsigned char)*byte < 0x80)
            byte++;
        if (!*byte)
            continue;
        Error warning;
        error_set(
            &warning, "encoding",
            "the file is not UTF-8, so it was read as %s; if \"%.100s\" is wrong, save it as \"CSV UTF-8\"",
            encoding, name);
        reading_note(reading, warning_at(reading, card, FIELD_NAME), &warning);
        return;
    }
}

static void read_file_text(const char *text, Reading *reading)
{
    Workbook book = {0};
    Error error;
    if (csv_in_read(text, &book, &error))
        reading_take_workbook(reading, &book);
    else
        reading_refuse(reading, &error);
    workbook_free(&book);
}

static void read_text(const char *bytes, size_t length, void (*reader)(const char *, Reading *),
                      Reading *reading)
{
    *reading = (Reading){0};
    Text text = {0};
    const char *guess = NULL;
    Error error;
    if (check_is_text(bytes, length, &error) && encoding_decode(bytes, length, &text, &guess, &error))
        reader(text_string(&text), reading);
    else
        reading_refuse(reading, &error);
    if (guess)
        warn_of_guess(reading, guess);
    text_free(&text);
}

void deck_read_csv(const void *bytes, size_t length, Reading *reading)
{
    read_text(bytes, length, read_file_text, reading);
}

void deck_read_pasted(const void *bytes, size_t length, Reading *reading)
{
    read_text(bytes, length, pasted_read, reading);
}
