/* The deck that a command names, and the file that it writes one to. */
#pragma once

#include "cli/command.h"
#include "sheet/reading.h"

/* Reads a deck's spreadsheet, or gives the shipped deck when `path` is NULL. The caller releases it. When the
 * deck has several errors they are all printed, and `error` counts them. Warnings about how the file was read
 * are printed. */
Deck *deck_from_path(const char *path, Error *error);

/* The same, and prints the warnings about its design too. */
Deck *deck_from_path_with_warnings(const char *path, Error *error);

/* Either of those, with the rows and all their columns. End it with reading_free, after a failure too. */
bool reading_from_path(const char *path, bool warnings_too, Reading *reading, Error *error);

/* destination_check, for a deck. */
bool deck_check_output(const Args *args, const char *path, Error *error);

/* csv_out_reading to a file, all or nothing. */
bool deck_to_path(const Reading *reading, const Deck *changed, const char *path, Error *error);
