#include "cli/command.h"

extern const Command serve_command;
extern const Command backup_command;
extern const Command restore_command;
extern const Command repair_command;
extern const Command play_command;
extern const Command join_command;
extern const Command replay_command;
extern const Command sim_command;
extern const Command merge_command;
extern const Command arena_command;
extern const Command report_command;
extern const Command deck_check_command;
extern const Command deck_template_command;
extern const Command deck_tune_command;
extern const Command deck_print_command;
extern const Command kit_command;

/* In the order of the help page. */
const Command *const COMMANDS[] = {
    &serve_command,
    &play_command,
    &join_command,
    &replay_command,
    &report_command,
    &sim_command,
    &merge_command,
    &arena_command,
    &deck_check_command,
    &deck_template_command,
    &deck_tune_command,
    &deck_print_command,
    &kit_command,
    &backup_command,
    &restore_command,
    &repair_command,
    NULL,
};
