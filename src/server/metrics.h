/* Counts of what the server has done, and the port that gives them to Prometheus. */
#pragma once

#include "net/net.h"

enum { MOST_EVENT_KINDS = 32 };

typedef struct {
    uint64_t requests, messages, moves, limits_hit, sockets_dropped;
    struct {
        const char *name;
        uint64_t count;
    } events[MOST_EVENT_KINDS];
} Tally;

/* `event` is a string constant. */
void tally_event(Tally *tally, const char *event);

/* Fills in the hooks of a port that serves only /metrics. Their owner is the Server. */
void metrics_serve(NetHooks *hooks);
