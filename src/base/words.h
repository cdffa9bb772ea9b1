/* Single words of input: numbers, choices from a list, and "did you mean". A list of words ends in NULL. */
#pragma once

#include "base/error.h"

#include <stdint.h>

/* Plain decimal digits, and no more than `most`. */
bool word_to_number(const char *word, uint64_t most, uint64_t *number);

/* Where `part` first stands in the string, in either case of ASCII letters; or NULL. */
const char *word_find(const char *string, const char *part);

/* Ends the first item of a list in place, and moves `*rest` behind it, or to NULL after the last. NULL if
 * `*rest` is. */
char *word_cut(char **rest, char separator);

/* The word's place in the list, or -1. */
int word_index(const char *word, const char *const *list);

/* The word of the list that a typing slip could have turned into this one, or NULL. */
const char *word_nearest(const char *word, const char *const *list);

/* Sets `unknown WHAT "WORD"`, followed by the nearest word of the list or else by all of them. */
void error_set_unknown(Error *error, const char *code, const char *what, const char *word,
                       const char *const *list);
#define fail_unknown(...) (error_set_unknown(__VA_ARGS__), false)
