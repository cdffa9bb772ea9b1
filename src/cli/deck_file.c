#include "cli/deck_file.h"

#include "base/unicode.h"
#include "base/words.h"
#include "cli/destination.h"
#include "os/files.h"
#include "sheet/csv_out.h"
#include "sheet/reading.h"
#include "sheet/shipped.h"

#include <stdio.h>

static const char *const MATTERS_OF_DESIGN[] = {"names_nothing", "repeated_number", "never_wins", NULL};

static void print_problems(const Reading *reading, int first, int end, const char *path)
{
    char label[256];
    unicode_copy_printable(label, sizeof label, file_label(path));
    for (int i = first; i < end; i++) {
        const Problem *problem = &reading->problems[i];
        Text line = {0};
        reading_tell_problem(reading, problem, &line);
        fprintf(stderr, "%s: %s: %s\n", label, problem->is_error ? "error" : "warning", line.bytes);
        text_free(&line);
    }
}

static void tell_problems(const Reading *reading, const char *path, bool warnings_too, Error *error)
{
    int errors = 0;
    while (errors < reading->problem_count && reading->problems[errors].is_error)
        errors++;
    int shown = warnings_too ? reading->problem_count : errors;
    /* Every command tells of what makes the deck other than its file seems to say. */
    for (int i = shown; !errors && i < reading->problem_count; i++)
        if (word_index(reading->problems[i].code, MATTERS_OF_DESIGN) < 0)
            print_problems(reading, i, i + 1, path);
    if (errors == 1) {
        print_problems(reading, 1, shown, path);
        reading_first_error(reading, error);
        error_locate(error, "%s", file_label(path));
        return;
    }
    print_problems(reading, 0, shown, path);
    if (errors)
        error_set(error, "bad_deck", "%s has %d errors", file_label(path), errors);
}

bool reading_from_path(const char *path, bool warnings_too, Reading *reading, Error *error)
{
    Text contents = {0};
    *reading = (Reading){0};
    if (!path) {
        deck_read_shipped(reading);
    } else if (!file_state(path).is_plain && deck_read_built_in(path, reading)) {
        /* A file of that name comes first. */
    } else if (file_read(path, SHEET_MOST_BYTES, &contents, error)) {
        deck_read(text_string(&contents), contents.length, reading);
        tell_problems(reading, path, warnings_too, error);
    }
    text_free(&contents);
    return reading->deck != NULL;
}

static Deck *read_deck(const char *path, bool warnings_too, Error *error)
{
    Reading reading;
    reading_from_path(path, warnings_too, &reading, error);
    Deck *deck = deck_keep(reading.deck);
    reading_free(&reading);
    return deck;
}

Deck *deck_from_path(const char *path, Error *error)
{
    return read_deck(path, false, error);
}

Deck *deck_from_path_with_warnings(const char *path, Error *error)
{
    return read_deck(path, true, error);
}

bool deck_check_output(const Args *args, const char *path, Error *error)
{
    return destination_check(args, path, (const char *[]){"csv", NULL}, error);
}

bool deck_to_path(const Reading *reading, const Deck *changed, const char *path, Error *error)
{
    Text csv = {0};
    csv_out_reading(&csv, reading, changed);
    bool written = file_write(path, csv.bytes, csv.length, error);
    text_free(&csv);
    return written;
}
