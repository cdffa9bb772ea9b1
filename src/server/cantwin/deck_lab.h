/* The lab's part in the deck editor: see docs/editor.md. `body` is the request that the deck came in. */
#pragma once

#include "server/routes.h"
#include "sheet/reading.h"

/* Adds "figures" to an open object, if the body asks for them and there is a deck. */
bool lab_write_figures(Deck *deck, const json_t *body, Text *out, Error *error);

/* For a reading with a deck. It answers the call, unless it returns false. */
bool lab_start_balancing(const Call *call, const Reading *reading, const json_t *body, Error *error);
