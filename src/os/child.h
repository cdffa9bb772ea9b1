/* A shell command with its input and output in our hands. Neither it nor its own children outlive this
 * process, however that ends, and Ctrl-C does not reach it. Deadlines are by steady_clock. */
#pragma once

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

typedef struct Child Child;

Child *child_start(const char *command, Error *error);
/* Closes its input, gives it a moment to finish, and ends what is left of it. Takes NULL. */
void child_free(Child *child);

/* False if it has not taken all of it by the deadline. */
bool child_write(Child *child, const char *bytes, size_t length, int64_t deadline);

enum { CHILD_IS_LATE = -1 };
/* How many bytes it has written, of at most `most`; 0 once it has closed its output; or CHILD_IS_LATE. */
int child_read(Child *child, char *bytes, size_t most, int64_t deadline);
/* After it has closed its output: "exited with status 3", or the like. */
void child_explain_end(Child *child, Error *error);
