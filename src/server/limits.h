/* The numbers that a host can change with --limit NAME=N. docs/hosting.md explains each. */
#pragma once

#include "net/net.h"

typedef struct {
    NetLimits net;
    int rooms;
    int connections_per_address;
    int messages_per_second;
    int rooms_per_minute, wrong_codes_per_minute, tasks_per_minute;
    int room_seconds, class_seconds, game_seconds;
} Limits;

extern const Limits USUAL_LIMITS;

/* From "rooms=500". Its errors have the code "usage". */
bool limits_set(Limits *limits, const char *assignment, Error *error);
