/* The lab's part in the deck editor: see docs/editor.md. */
#pragma once

#include "service/service.h"
#include "sheet/reading.h"

/* Adds "figures" to an open object, if `body`, which the deck came in, asks for them and there is a deck. */
bool lab_write_figures(Deck *deck, const json_t *body, Text *out, Error *error);

/* The tuner, for a posted deck. */
extern const JobKind BALANCING;
