/* What people type: checking it, comparing it and showing it. All text is UTF-8. */
#pragma once

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

enum { UNICODE_BAD_BYTE = -1 };
/* Reads one code point and steps past it. */
int32_t unicode_next(const char **cursor);
bool unicode_is_control(int32_t point);

/* Refuses bad UTF-8, control codes (line breaks and direction overrides too) and more than `most`
 * characters as a reader counts them. `what` is the subject of the message: "a name". */
bool unicode_check(const char *string, const char *what, int most, Error *error);

/* True when nothing in the string leaves ink. */
bool unicode_is_blank(const char *string);

/* A new string that is equal for texts that read alike: no case, no invisible characters, one form of
 * each letter, single plain spaces and none at the ends. NULL for bad UTF-8. */
char *unicode_fold(const char *string);

/* Copies as many whole characters as fit, with "?" for each control code or bad byte. */
void unicode_copy_printable(char *out, size_t size, const char *string);
