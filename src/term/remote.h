/* A seat in a live room. It comes back by itself after a broken line, and after being run again. */
#pragma once

#include "term/console.h"

typedef struct {
    const char *url;  /* a room's link; one with "#token=" takes over that seat */
    const char *name; /* NULL to watch */
} Visit;

/* False when the room can't be joined, or sends the player away. `*stop_signal` is console_run's result. */
bool remote_play(Console *console, const Visit *visit, int *stop_signal, Error *error);
