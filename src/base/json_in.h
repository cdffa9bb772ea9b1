/* Reads JSON from outside, with errors that name the key. The getters leave `*value` alone when the key is
 * missing, so the caller sets the default first, or calls in_require. */
#pragma once

#include "base/error.h"

#include <jansson.h>
#include <stdint.h>

/* A value of two bytes can take 300 in a tree, so a limit on bytes alone is not enough. */
enum { JSON_MOST_DEPTH = 16, JSON_MOST_VALUES = 25000 };

/* An object that the caller releases with json_decref, or NULL. Refuses bad UTF-8, repeated keys, nesting
 * past JSON_MOST_DEPTH and more than JSON_MOST_VALUES. */
json_t *in_parse_object(const char *bytes, size_t length, Error *error);
/* The same with no limits, for what we wrote ourselves. */
json_t *in_parse_stored(const char *bytes, size_t length, Error *error);

/* What is wrong, in our own words: jansson's are for programmers who know its flags. */
const char *in_cause_of(const json_error_t *fault);

/* Measures the first object or list in `bytes` without reading it. An empty one counts as two values. */
bool in_check_size(const char *bytes, size_t length, size_t most_values, Error *error);
/* Of the byte order mark, which editors on Windows add; or 0. */
size_t in_mark_length(const char *bytes, size_t length);

bool in_require(const json_t *object, const char *key, Error *error);

/* Refuses any key but `keys`, which ends in NULL. `what` names such a key in the message: "option". */
bool in_only(const json_t *object, const char *what, const char *const *keys, Error *error);

bool in_int(const json_t *object, const char *key, int least, int most, int *value, Error *error);
bool in_bool(const json_t *object, const char *key, bool *value, Error *error);
/* The string belongs to the object. */
bool in_string(const json_t *object, const char *key, const char **value, Error *error);
/* One of `words`, which ends in NULL; gives its place. */
bool in_choice(const json_t *object, const char *key, const char *const *words, int *value, Error *error);

/* True when `json` is a whole number in the range; 7.0 counts as 7. */
bool in_as_int(const json_t *json, int least, int most, int *value);
