/* The decks that come inside the program: our own design, not the printed game's cards. */
#pragma once

#include "sheet/reading.h"

/* A new deck, which the caller releases. Never NULL. */
Deck *deck_shipped(void);

/* The same with its rows. */
void deck_read_shipped(Reading *reading);

/* "shipped" or "patterns". False for any other name, and then `reading` is left alone. */
bool deck_read_built_in(const char *name, Reading *reading);

/* The same as a new deck, or NULL. */
Deck *deck_built_in(const char *name, Error *error);
