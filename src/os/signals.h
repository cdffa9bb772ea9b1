/* Ctrl-C, and the other ways in which a process is asked to end. */
#pragma once

#include <stdbool.h>

/* For work that must clear up after itself: between these two, a request to end waits, and then it ends the
 * process as usual. They don't nest. */
void signals_hold(void);
void signals_release(void);
/* Whether one is waiting, so that long work can give up early. */
bool signals_waiting(void);

/* Makes a write to a closed pipe, or past the limit on a file's size, fail and not end the process. */
void signals_ignore_failed_writes(void);
