#include "cli/print_flags.h"

#include "cli/destination.h"
#include "os/streams.h"

#include <string.h>

bool paper_from_args(const Args *args, Paper *paper, Error *error)
{
    int choice = PAPER_A4;
    bool known = args_choice(args, "paper", PAPER_WORDS, &choice, error);
    *paper = choice;
    return known;
}

bool language_from_args(const Args *args, Language *language, Error *error)
{
    int choice = LANGUAGE_ENGLISH;
    bool known = args_choice(args, "language", LANGUAGE_WORDS, &choice, error);
    *language = choice;
    return known;
}

bool output_from_args(const Args *args, const char *const *formats, const char **path, Error *error)
{
    *path = args_text(args, "output", "");
    if (strcmp(*path, "-") == 0 && stream_is_terminal(stdout))
        return fail(error, "usage", "standard output is a terminal; name a file, as in -o out.pdf");
    return destination_check(args, *path, formats, error);
}
