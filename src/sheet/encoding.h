/* Text files as programs save them, turned into UTF-8 with plain line ends. */
#pragma once

#include "base/text.h"

/* Appends the text to `utf8`. `*guess` becomes the name of the encoding if that had to be guessed, or else
 * NULL. A stray bad byte in UTF-8 is left in, so that the error can name its cell. */
bool encoding_decode(const char *bytes, size_t length, Text *utf8, const char **guess, Error *error);
