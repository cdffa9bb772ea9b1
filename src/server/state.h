/* What the parts of a running server share. All of it belongs to the loop's thread. */
#pragma once

#include "os/pool.h"
#include "os/signals.h"
#include "server/log.h"
#include "server/metrics.h"
#include "server/rooms.h"
#include "server/server.h"
#include "server/site.h"
#include "server/visitors.h"
#include "store/store.h"

struct Server {
    ServerSettings settings;
    uv_loop_t loop;
    Log log;
    Site site;
    Net *net;
    RunClock clock;
    Store *store;
    Rooms rooms;
    Visitors visitors;
    /* Apart, so that no kind of work waits for another: see tasks.h. */
    Pool bot_pool, quick_task_pool, long_task_pool, light_task_pool;
    LIST_HEAD(, TaskJob) shared_tasks; /* newest first */
    Pool job_pool;
    LIST_HEAD(, Job) jobs;
    Tally tally;

    StopWatcher stop_watcher;
    uv_timer_t housekeeping;
    Millis last_sweep;
    int peak_load;         /* rooms and connections, since memory was last handed back */
    bool had_large_upload; /* since then */
    bool stopping;
};

/* The time for rooms and rates. It never jumps, and stands still while the server does. */
static inline Millis server_now(const Server *server)
{
    return run_clock_now(&server->clock);
}
