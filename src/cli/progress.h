/* Long work at the command line: a bar on standard error if that is a terminal, and Ctrl-C to stop early. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { EXIT_INTERRUPTED = 130 };

typedef struct {
    const char *unit; /* "games" */
    uint64_t total, done;
    double started, next_draw; /* seconds */
    bool on_terminal;
} Progress;

/* From here on Ctrl-C asks the work to stop. Pressed again a second or more later, it ends the process. */
Progress progress_start(uint64_t total, const char *unit);

/* Takes a Progress, and fits a Watch. False once Ctrl-C was pressed. */
bool progress_proceed(void *progress, uint64_t more);

/* Wipes the bar. True when Ctrl-C cut the work short. */
bool progress_end(Progress *progress);
