/* The deck that a command names, and the file that it writes one to. */
#pragma once

#include "cli/command.h"
#include "deck/deck.h"

/* Reads a deck's spreadsheet, or gives the shipped deck when `path` is NULL. The caller releases it. When the
 * deck has several errors they are all printed, and `error` counts them. */
Deck *deck_from_path(const char *path, Error *error);

/* The same, and prints the warnings too. */
Deck *deck_from_path_with_warnings(const char *path, Error *error);

/* destination_check, for a deck. */
bool deck_check_output(const Args *args, const char *path, Error *error);

/* As CSV, all or nothing. */
bool deck_to_path(const Deck *deck, const char *path, Error *error);
