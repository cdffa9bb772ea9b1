/* Reads a view's JSON back, for a game that can `reenact`. */
#pragma once

#include "game/match.h"

/* Starts `match` in a state that gives `*seat` this very view. What the view hides is made up, not drawn
 * fairly, and the match has no moves. After a failure there is nothing to free. `games` ends in NULL. */
bool view_read(const char *json, const Game *const *games, Match *match, Seat *seat, Error *error);
