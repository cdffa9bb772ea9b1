#include "cli/output.h"

#include "base/memory.h"
#include "os/files.h"

#include <errno.h>
#include <libgen.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Each is a flag, and the ending of a file's name. */
static const char *const FORMATS[] = {[FORMAT_JSON] = "json", [FORMAT_CSV] = "csv", [FORMAT_HTML] = "html"};

static bool read_format(const Args *args, Output *output, Error *error)
{
    const char *dot = strrchr(output->path, '.');
    Format by_name = FORMAT_TABLE;
    for (Format format = FORMAT_JSON; format <= FORMAT_HTML; format++) {
        if (dot && strcasecmp(dot + 1, FORMATS[format]) == 0)
            by_name = format;
        if (!args_has(args, FORMATS[format]))
            continue;
        if (output->format != FORMAT_TABLE)
            return fail(error, "usage", "give --%s or --%s, not both", FORMATS[output->format],
                        FORMATS[format]);
        output->format = format;
    }
    if (output->format == FORMAT_TABLE)
        output->format = by_name;
    return true;
}

static bool spares_the_decks(const Args *args, const char *path, Error *error)
{
    static const char *const DECK_FLAGS[] = {"deck", "against"};
    for (int i = 0; i < COUNT_OF(DECK_FLAGS); i++)
        if (file_is_same(path, args_text(args, DECK_FLAGS[i], "")))
            return fail(error, "usage", "-o would replace the deck %s", path);
    return true;
}

static bool can_write(const char *path, Error *error)
{
    struct stat file;
    if (stat(path, &file) == 0 && S_ISDIR(file.st_mode))
        return fail(error, "file", "can't write %s: it is a folder", path);
    char *copy = copy_string(path);
    bool can = access(path, W_OK) == 0 || (errno == ENOENT && access(dirname(copy), W_OK) == 0) ||
               fail(error, "file", "can't write %s: %s", path, strerror(errno));
    free(copy);
    return can;
}

bool output_read_flags(const Args *args, Output *output, Error *error)
{
    *output = (Output){FORMAT_TABLE, args_text(args, "output", "-")};
    return read_format(args, output, error) &&
           (strcmp(output->path, "-") == 0 ||
            (spares_the_decks(args, output->path, error) && can_write(output->path, error)));
}

int output_text(const Args *args, const Output *output, Text *text)
{
    if (strcmp(output->path, "-") == 0)
        return print_result(args, text);
    Error error;
    bool written = file_write(output->path, text->bytes, text->length, &error);
    text_free(text);
    return written ? EXIT_DONE : report(args, &error);
}

int output_report(const Args *args, const Output *output, Report *results)
{
    Text text = {0};
    report_write(results, output->format, &text);
    report_free(results);
    return output_text(args, output, &text);
}

int output_shard(const Args *args, const Output *output, const Shard *shard)
{
    if (output->format == FORMAT_JSON) {
        Text text = {0};
        shard_write(shard, &text);
        return output_text(args, output, &text);
    }
    Report results = {0};
    shard_report(shard, &results);
    return output_report(args, output, &results);
}
