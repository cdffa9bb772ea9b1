#include "cli/deck_file.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "os/files.h"
#include "sheet/csv_out.h"
#include "sheet/reading.h"
#include "sheet/shipped.h"

#include <errno.h>
#include <libgen.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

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

static Deck *read_deck(const char *path, bool warnings_too, Error *error)
{
    if (!path)
        return deck_shipped();
    Text contents = {0};
    Deck *deck = NULL;
    if (file_read(path, SHEET_MOST_BYTES, &contents, error)) {
        Reading reading;
        deck_read(text_string(&contents), contents.length, &reading);
        tell_problems(&reading, path, warnings_too, error);
        deck = deck_keep(reading.deck);
        reading_free(&reading);
    }
    text_free(&contents);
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

bool deck_check_output(const char *path, Error *error)
{
    static const char *const OTHER_FORMATS[] = {".xlsx", ".xls", ".ods", ".fods", ".pdf"};
    const char *extension = strrchr(path, '.');
    for (int i = 0; extension && i < COUNT_OF(OTHER_FORMATS); i++)
        if (strcasecmp(extension, OTHER_FORMATS[i]) == 0)
            return fail(error, "usage", "decks are written as CSV; give %s a name that ends in .csv", path);
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (strcmp(path, "-") == 0)
        return true;
    if (exists && S_ISDIR(old.st_mode))
        return fail(error, "file", "can't write %s: %s", path, strerror(EISDIR));
    char *copy = copy_string(path);
    bool writable = access(exists ? path : dirname(copy), W_OK) == 0 ||
                    fail(error, "file", "can't write %s: %s", path, strerror(errno));
    free(copy);
    return writable;
}

bool deck_to_path(const Deck *deck, const char *path, Error *error)
{
    Text csv = {0};
    csv_out_deck(&csv, deck);
    bool written = file_write(path, csv.bytes, csv.length, error);
    text_free(&csv);
    return written;
}
