/* The deck that a command names. */
#pragma once

#include "deck/deck.h"

/* Reads a deck's spreadsheet, or gives the shipped deck when `path` is NULL. The caller releases it. */
Deck *deck_from_path(const char *path, Error *error);
