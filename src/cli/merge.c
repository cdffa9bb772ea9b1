#include "cli/output.h"
#include "games/games.h"
#include "os/files.h"

#include <inttypes.h>
#include <stdio.h>

enum { MOST_BYTES = 256 * 1024 * 1024 };

static bool merge_file(Shard *total, const char *path, Error *error)
{
    Text file = {0};
    bool merged = file_read(path, MOST_BYTES, &file, error) &&
                  (shard_merge(total, GAMES, text_string(&file), file.length, error) ||
                   fail_at(error, "%s", file_label(path)));
    text_free(&file);
    return merged;
}

/* A gap skews nothing, but it may be a machine that failed. */
static void warn_of_gaps(const Shard *total)
{
    for (int i = 1; i < total->range_count; i++)
        fprintf(stderr, "divvy merge: warning: no run has games %" PRIu64 " to %" PRIu64 "\n",
                total->ranges[i - 1].first + total->ranges[i - 1].games, total->ranges[i].first - 1);
}

static int run(const Args *args)
{
    Error error;
    Output output;
    Shard total = {0};
    bool merged = output_read_flags(args, &output, &error);
    for (int i = 0; merged && i < args->operand_count; i++)
        merged = merge_file(&total, args->operands[i], &error);
    if (merged)
        warn_of_gaps(&total);
    int status = merged ? output_shard(args, &output, &total) : report(args, &error);
    shard_free(&total);
    return status;
}

const Command merge_command = {
    .name = "merge",
    .operands = "FILE...",
    .summary = "Add up the runs of a simulation that was split with --first",
    .details =
        "Each FILE, or - for standard input, holds one or more outputs of \"divvy sim --json\", in any "
        "order. Runs that overlap, or that differ in anything but their games' numbers, are refused.",
    .flags = (const Flag[]){FLAGS_OF_OUTPUT, {0}},
    .examples =
        (const Example[]){
            {"divvy merge first.json second.json", "Show the counts of both runs together."},
            {"divvy merge runs/*.json -o all.json", "Write what one long run would have written."},
            {0},
        },
    .run = run,
};
