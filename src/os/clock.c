#include "os/clock.h"

enum { TICK_MILLISECONDS = 250, LONGEST_STEP = 2 * TICK_MILLISECONDS };

int64_t wall_clock(void)
{
    uv_timeval64_t now;
    uv_gettimeofday(&now);
    return now.tv_sec * 1000 + now.tv_usec / 1000;
}

int64_t steady_clock(void)
{
    return (int64_t)(uv_hrtime() / 1000000);
}

/* A tick that is long overdue means that the process did not run. Whatever wakes it first sees that too. */
int64_t run_clock_now(const RunClock *clock)
{
    uint64_t step = uv_now(clock->tick.loop) - clock->ticked_at;
    return clock->time + (step < LONGEST_STEP ? (int64_t)step : LONGEST_STEP);
}

static void on_tick(uv_timer_t *tick)
{
    RunClock *clock = tick->data;
    clock->time = run_clock_now(clock);
    clock->ticked_at = uv_now(tick->loop);
}

void run_clock_start(RunClock *clock, uv_loop_t *loop, int64_t time)
{
    uv_update_time(loop);
    *clock = (RunClock){.tick.data = clock, .ticked_at = uv_now(loop), .time = time};
    uv_timer_init(loop, &clock->tick);
    uv_timer_start(&clock->tick, on_tick, TICK_MILLISECONDS, TICK_MILLISECONDS);
}

void run_clock_close(RunClock *clock)
{
    uv_close((uv_handle_t *)&clock->tick, NULL);
}
