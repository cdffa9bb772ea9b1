/* A server's URL in the pieces that a client needs. */
#pragma once

#include "base/text.h"

typedef struct {
    bool secure;
    int port;
    Text authority; /* host and port, as written */
    Text host, path;
} Target;

/* `target` starts zeroed. Free it after a failure too. */
bool target_parse(const char *url, Target *target, Error *error);
void target_free(Target *target);
