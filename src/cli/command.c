#include "cli/command.h"

#include "os/files.h"

#include <stdio.h>
#include <string.h>

int report(const Args *args, const Error *error)
{
    const char *gap = args->command ? " " : "";
    const char *name = args->command ? args->command->name : "";
    fprintf(stderr, "divvy%s%s: %s\n", gap, name, error->message);
    if (strcmp(error->code, "usage") != 0)
        return EXIT_BAD_INPUT;
    fprintf(stderr, "See \"divvy%s%s --help\".\n", gap, name);
    return EXIT_BAD_USAGE;
}

int print_result(const Args *args, Text *result)
{
    Error error;
    bool written = file_write("-", result->bytes, result->length, &error);
    text_free(result);
    return written ? EXIT_DONE : report(args, &error);
}
