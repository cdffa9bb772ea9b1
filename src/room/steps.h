/* A record, step by step as one seat saw it: what the replay viewer shows. */
#pragma once

#include "game/game.h"

enum { STEPS_IN_A_PAGE = 200 };

/* Appends one page of steps, from step `first`, as docs/protocol.md describes it. `games` ends in NULL.
 * It shares nothing, so any thread may call it. After a failure `out` is as it was. */
bool steps_write(const char *record, size_t length, const Game *const *games, Seat seat, int first, Text *out,
                 Error *error);
