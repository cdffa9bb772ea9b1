#include "cli/output.h"

#include "cli/destination.h"
#include "os/files.h"

/* Each is a flag, and the ending of a file's name. In the order of their values, from FORMAT_JSON. */
static const char *const FORMATS[] = {"json", "csv", "html", NULL};

static bool read_format(const Args *args, Output *output, Error *error)
{
    int chosen = -1;
    for (int i = 0; FORMATS[i]; i++) {
        if (!args_has(args, FORMATS[i]))
            continue;
        if (chosen >= 0)
            return fail(error, "usage", "give --%s or --%s, not both", FORMATS[chosen], FORMATS[i]);
        chosen = i;
    }
    if (chosen < 0)
        chosen = format_by_ending(output->path, FORMATS);
    output->format = chosen < 0 ? FORMAT_TABLE : (Format)(FORMAT_JSON + chosen);
    return true;
}

bool output_read_flags(const Args *args, Output *output, Error *error)
{
    *output = (Output){FORMAT_TABLE, args_text(args, "output", "-")};
    return read_format(args, output, error) && destination_check(args, output->path, FORMATS, error);
}

int output_text(const Args *args, const Output *output, Text *text)
{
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
