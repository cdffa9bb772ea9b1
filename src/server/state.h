/* What the parts of a running server share. All of it belongs to the loop's thread. */
#pragma once

#include "server/log.h"
#include "server/metrics.h"
#include "server/rooms.h"
#include "server/server.h"
#include "server/site.h"
#include "server/visitors.h"
#include "server/workers.h"
#include "store/store.h"

struct Server {
    Settings settings;
    uv_loop_t loop;
    Log log;
    Site site;
    Net *net;
    RunClock clock;
    Store *store;
    Rooms rooms;
    Visitors visitors;
    Workers thinkers;                  /* for bots */
    Workers clerks;                    /* for heavy requests, so that neither waits for the other */
    Workers printer;                   /* for long ones */
    Workers proofreader;               /* for light ones */
    LIST_HEAD(, TaskJob) shared_tasks; /* newest first */
    Tally tally;

    uv_signal_t signals[2];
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
