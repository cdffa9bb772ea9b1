/* Words for what a room's `state` message says around the game. See docs/protocol.md. */
#pragma once

#include "base/text.h"

#include <jansson.h>

/* "" when the key is missing or is not a string. */
const char *string_at(const json_t *object, const char *key);
int int_at(const json_t *object, const char *key);

bool lobby_is_playing(const json_t *state);
/* The room waits for this seat although the game does not: that is for its "ready". */
bool lobby_owes_ready(const json_t *state);

/* Who is in the room, a line each. */
void lobby_tell_people(const json_t *state, Text *out);

/* What the room lets this client do besides moves, or else what it waits for. May add nothing. */
void lobby_tell_next_step(const json_t *state, Text *out);
