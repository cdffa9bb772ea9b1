/* The deck that comes inside the program: our own design, not the printed game's cards. */
#pragma once

#include "sheet/reading.h"

/* A new deck, which the caller releases. Never NULL. */
Deck *deck_shipped(void);

/* The same with its rows. */
void deck_read_shipped(Reading *reading);
