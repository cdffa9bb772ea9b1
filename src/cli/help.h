/* The pages that --help prints. */
#pragma once

#include "cli/command.h"

extern const char TAGLINE[];

/* The commands whose names start with the word `group`, or all of them for NULL. */
void help_overview(const char *group, Text *out);

void help_command(const Command *command, Text *out);

/* Paragraphs, a line each. */
void help_details(const Command *command, Text *out);

/* "divvy replay FILE [FLAG...]" */
void help_usage(const Command *command, Text *out);

/* "-o, --output FILE" */
void help_flag(const Flag *flag, Text *out);

bool command_is_in_group(const Command *command, const char *group);
