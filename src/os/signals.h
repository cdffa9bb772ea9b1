/* Ctrl-C, and the other ways in which a process is asked to end. */
#pragma once

#include <stdbool.h>
#include <uv.h>

/* For work that must clear up after itself: between these two, a request to end waits, and then it ends the
 * process as usual. They don't nest. */
void signals_hold(void);
void signals_release(void);
/* Whether one is waiting, so that long work can give up early. */
bool signals_waiting(void);

/* From here on Ctrl-C only makes signals_interrupted true. Pressed again a second later, it ends the process.
 */
void signals_catch_interrupt(void);
bool signals_interrupted(void);

/* For a program that waits for keys. From here on a request to end only sets signals_caught to its number. */
void signals_catch_endings(void);
int signals_caught(void);
/* Between these two, such a request and a change of the window's size get through only during signals_wait.
 * So none is missed, and none cuts a save short. */
void signals_defer(void);
void signals_resume(void);
/* Until a signal comes, or there is something to read on `descriptor` or, if `for_keys`, on standard input.
 * -1 is no descriptor or no timeout. True if standard input has something. */
bool signals_wait(bool for_keys, int descriptor, int milliseconds);

/* For a program with a loop: hears the first SIGTERM or Ctrl-C there, and closes itself. After that SIGTERM
 * is ignored, since supervisors often send it twice, and Ctrl-C ends the process at once. */
typedef struct {
    void (*stop)(void *owner, int number);
    void *owner;
    uv_signal_t watchers[2];
} StopWatcher;

void signals_watch_for_stop(StopWatcher *watcher, uv_loop_t *loop);

/* Calls `last_words` before a crash ends the process. */
void signals_before_crash(void (*last_words)(void));

/* Makes a write to a closed pipe, or past the limit on a file's size, fail and not end the process. */
void signals_ignore_failed_writes(void);
