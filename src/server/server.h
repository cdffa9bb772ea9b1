/* `divvy serve`: rooms, wired to the network and to the store. */
#pragma once

#include "server/limits.h"

enum { MOST_PROXIES = 16 };

typedef struct {
    Endpoint listen;
    bool has_metrics;
    Endpoint metrics;
    const char *folder;
    const char *public_url;   /* or NULL */
    const char *code_letters; /* those that a new code may start with */
    bool in_container;        /* whose addresses are private, so that no phone can reach them */
    Network proxies[MOST_PROXIES];
    int proxy_count;
    int bot_delay;
    bool no_rate_limits;
    Limits limits;
} ServerSettings;

/* Prints the addresses to open, and serves until SIGTERM or SIGINT. False if it could not start. */
bool server_run(const ServerSettings *settings, Error *error);
