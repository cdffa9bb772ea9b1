#include "cli/command.h"
#include "cli/deck_file.h"
#include "os/files.h"
#include "sheet/shipped.h"

#include <string.h>

/* A file that is there already may be somebody's deck. */
static bool check_unused(const char *path, Error *error)
{
    FileState old = file_state(path);
    bool used = strcmp(path, "-") != 0 && old.is_plain && old.size > 0;
    return !used || fail(error, "file", "%s exists; choose another name, or add --force to replace it", path);
}

static int run(const Args *args)
{
    const char *path = args_text(args, "output", "-");
    Reading shipped;
    deck_read_shipped(&shipped);
    Error error;
    bool written = deck_check_output(args, path, &error) &&
                   (args_has(args, "force") || check_unused(path, &error)) &&
                   deck_to_path(&shipped, NULL, path, &error);
    reading_free(&shipped);
    return written ? EXIT_DONE : report(args, &error);
}

const Command deck_template_command = {
    .name = "deck template",
    .summary = "Write a deck to start your own from",
    .details = "Writes the shipped deck as CSV. Open it in a spreadsheet, and type your own cards over it.",
    .flags = (const Flag[]){{"output", 'o', "FILE", "where to write (default: standard output)"},
                            {"force", 0, NULL, "replace FILE if it exists"},
                            {0}},
    .examples = (const Example[]){{"divvy deck template -o mine.csv", "Start a deck of your own."}, {0}},
    .run = run,
};
