#include "cli/command.h"

extern const Command replay_command;

/* In the order of the help page. */
const Command *const COMMANDS[] = {
    &replay_command,
    NULL,
};
