/* Tells what kind of file some bytes are, from the bytes alone. */
#pragma once

#include "base/error.h"

#include <stddef.h>

typedef enum { FORM_TEXT, FORM_ZIP, FORM_FLAT_ODS } Form;

/* Refuses a file that is too large, and names any well-known kind that can't be read. */
bool form_of(const char *bytes, size_t length, Form *form, Error *error);
