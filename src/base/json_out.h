/* Appends JSON to a Text with no tree in between, because every move sends a view to every seat.
 * `key` is a plain ASCII constant inside an object, and NULL inside an array or at the top.
 * Commas are put in as needed. Reading JSON, and escaping strings, is jansson's job. */
#pragma once

#include "base/text.h"

#include <stdint.h>

void out_object(Text *out, const char *key);
void out_object_end(Text *out);
void out_array(Text *out, const char *key);
void out_array_end(Text *out);

void out_int(Text *out, const char *key, int64_t value);
void out_bool(Text *out, const char *key, bool value);
void out_null(Text *out, const char *key);
/* Six significant digits; null when not finite. */
void out_real(Text *out, const char *key, double value);
/* null for NULL, and for bad UTF-8. */
void out_string(Text *out, const char *key, const char *value);
/* A value that is JSON already. */
void out_json(Text *out, const char *key, const char *json);

/* Adds an error's keys to an open object. */
void out_error(Text *out, const Error *error);
