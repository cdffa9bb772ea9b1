/* The file that a command is told to write. */
#pragma once

#include "cli/command.h"

/* Before any work. Refuses a file that the command reads, unless --force is given; a name whose ending
 * promises another format than one of `formats`, which ends in NULL; and a file that can't be written.
 * "-" is always fine. */
bool destination_check(const Args *args, const char *path, const char *const *formats, Error *error);

/* The first of those checks alone. */
bool destination_spares_inputs(const Args *args, const char *path, Error *error);

/* The place in `formats` of the one that the name ends in, in any letter case, or -1. */
int format_by_ending(const char *path, const char *const *formats);
