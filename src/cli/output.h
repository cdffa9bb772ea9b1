/* Where the lab's commands put their results, and in which format. */
#pragma once

#include "cli/command.h"
#include "sim/shard.h"

/* clang-format off */
#define FLAGS_OF_OUTPUT                                                                                      \
    {"json", 0, NULL, "write JSON instead of tables"},                                                       \
    {"csv", 0, NULL, "write CSV, with a line for each figure"},                                              \
    {"html", 0, NULL, "write one self-contained page with plots"},                                           \
    {"output", 'o', "FILE", "write to a file; .json, .csv or .html at its end sets the format"}
/* clang-format on */

typedef struct {
    Format format;
    const char *path;
} Output;

/* Checks the destination too, before any work. */
bool output_read_flags(const Args *args, Output *output, Error *error);

/* Both free what they are given, and return the exit status. */
int output_text(const Args *args, const Output *output, Text *text);
int output_report(const Args *args, const Output *output, Report *results);

/* The counts of `sim` and `merge`, whose JSON can be merged in its turn. */
int output_shard(const Args *args, const Output *output, const Shard *shard);
