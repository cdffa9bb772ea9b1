/* From the words after a command's name to its Args. */
#pragma once

#include "cli/command.h"

/* Every command takes it. */
extern const Flag HELP_FLAG;

/* `words[0]` is the last word of the command's name. Reorders `words`, to which `args` then points.
 * With --help the operands are not checked. */
bool args_parse(const Command *command, int count, char **words, Args *args, Error *error);
