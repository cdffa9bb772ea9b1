/* Reads the wanted parts of a JSON file that may hold any amount of other things, in little memory. */
#pragma once

#include "base/json_in.h"

/* What to keep of an object or a list. An array of these ends in {0}. */
typedef struct JsonPart {
    const char *key;              /* "*" stands for every other key, and for the items of a list */
    const struct JsonPart *parts; /* of its value; with NULL, an object or a list is kept empty */
    size_t most;                  /* for "*": how many to keep */
    bool refuses_more;
} JsonPart;

/* As in_parse_object, and with the same result up to JSON_MOST_VALUES. Of a larger text it keeps only
 * `parts`, and checks that the rest is JSON. */
json_t *in_skim_object(const char *bytes, size_t length, const JsonPart *parts, Error *error);
