#include "cli/command.h"

extern const Command replay_command;
extern const Command deck_check_command;
extern const Command deck_template_command;
extern const Command deck_print_command;
extern const Command kit_command;

/* In the order of the help page. */
const Command *const COMMANDS[] = {
    &replay_command,
    &deck_check_command,
    &deck_template_command,
    &deck_print_command,
    &kit_command,
    NULL,
};
