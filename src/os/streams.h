/* Standard input, output and error, where stdio can't do what is needed. */
#pragma once

#include "base/text.h"

#include <stdio.h>

bool stream_is_terminal(FILE *stream);

/* Reads what standard input has, with no buffer in between. False at its end. */
bool stdin_read(Text *text);

/* Writes as much as standard error takes without blocking, and returns how much that was. */
size_t stderr_write_some(const char *bytes, size_t length);
