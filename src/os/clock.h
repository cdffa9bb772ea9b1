/* Clocks, in milliseconds. */
#pragma once

#include <uv.h>

/* Since 1970, as the machine has it. It may be wrong, and may jump either way. */
int64_t wall_clock(void);

/* Since some moment in the past. It never jumps. */
int64_t steady_clock(void);

/* The time for which a loop has run. It never jumps, and it stands still while the machine sleeps or the
 * process is stopped: each such pause counts for half a second at most. */
typedef struct {
    uv_timer_t tick;
    uint64_t ticked_at; /* by uv_now */
    int64_t time;       /* at that tick */
} RunClock;

void run_clock_start(RunClock *clock, uv_loop_t *loop, int64_t time);
/* It does not change within one callback of the loop. */
int64_t run_clock_now(const RunClock *clock);
/* It can still be read afterwards. */
void run_clock_close(RunClock *clock);
