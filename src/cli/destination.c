#include "cli/destination.h"

#include "os/files.h"

#include <string.h>
#include <strings.h>

/* What other programs open by its ending. */
static const char *const KNOWN_FORMATS[] = {"csv", "fods", "html", "jpeg", "jpg",  "json", "ods",
                                            "pdf", "png",  "svg",  "xls",  "xlsx", NULL};

int format_by_ending(const char *path, const char *const *formats)
{
    const char *dot = strrchr(path, '.');
    for (int i = 0; dot && formats[i]; i++)
        if (strcasecmp(dot + 1, formats[i]) == 0)
            return i;
    return -1;
}

static bool is_input(const Args *args, const char *path)
{
    const char *operands = args->command->operands;
    for (int i = 0; i < args->operand_count; i++)
        if (strstr(operands, "FILE") && file_would_replace(path, args->operands[i]))
            return true;
    for (int i = 0; i < args->given_count; i++) {
        const Flag *flag = args->given[i].flag;
        if (flag->value && strcmp(flag->value, "FILE") == 0 && strcmp(flag->name, "output") != 0 &&
            file_would_replace(path, args->given[i].value))
            return true;
    }
    return false;
}

static bool can_be_forced(const Command *command)
{
    for (const Flag *flag = command->flags; flag->name; flag++)
        if (strcmp(flag->name, "force") == 0)
            return true;
    return false;
}

bool destination_spares_inputs(const Args *args, const char *path, Error *error)
{
    return args_has(args, "force") || !is_input(args, path) ||
           fail(error, "file", "-o would replace the input %s; choose another name%s", path,
                can_be_forced(args->command) ? ", or add --force" : "");
}

static bool check_ending(const char *path, const char *const *formats, Error *error)
{
    int promised = format_by_ending(path, KNOWN_FORMATS);
    if (promised < 0 || format_by_ending(path, formats) >= 0)
        return true;
    Text endings = {0};
    for (int i = 0; formats[i]; i++)
        text_addf(&endings, "%s.%s", i == 0 ? "" : (formats[i + 1] ? ", " : " or "), formats[i]);
    error_set(error, "usage", "can't write a .%s file; end the name in %s", KNOWN_FORMATS[promised],
              text_string(&endings));
    text_free(&endings);
    return false;
}

bool destination_check(const Args *args, const char *path, const char *const *formats, Error *error)
{
    if (!*path)
        return fail(error, "usage", "say where to write, as in -o out.%s", formats[0]);
    return destination_spares_inputs(args, path, error) && check_ending(path, formats, error) &&
           file_check_writable(path, error);
}
