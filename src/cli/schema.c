#include "cli/command.h"

extern const unsigned char SCHEMA_JSON[];

static int run(const Args *args)
{
    Text schema = {0};
    text_add(&schema, (const char *)SCHEMA_JSON);
    return print_result(args, &schema);
}

const Command schema_command = {
    .name = "schema",
    .summary = "Print the JSON Schema of the protocol and the views",
    .details =
        "It is for those who write a bot or a client. Its \"$defs\" describe each message of a room, each "
        "game's view, the line that an exec: bot reads, and the bodies of the HTTP routes.",
    .flags = (const Flag[]){{0}},
    .examples = (const Example[]){{"divvy schema > divvy.schema.json", "Save it, to make types from."}, {0}},
    .run = run,
};
