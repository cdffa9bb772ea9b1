/* Sentences from a game's words/story.en.json, which the web client shares. tools/words.py makes a function
 * of each, whose arguments are its blanks. Every function here that takes a Text by value frees it, so calls
 * can be nested. */
#pragma once

#include "game/seat.h"

Text blank_word(const char *word);
Text blank_number(int number);
Text blank_seat(const Cast *cast, Seat seat);
Text blank_seats(const Cast *cast, SeatSet seats);

/* "{0}" in `pattern` stands for the first of the blanks, and so on up to "{9}". */
Text sentence_fill(const char *pattern, Text blanks[], int count);

void sentence_add(Text *out, const char *before, Text sentence, const char *after);

typedef struct {
    const char *key;
    const char *line;
} ReasonWords;

/* Adds nothing for a key that is not among the `reasons`, which end in a zeroed one. */
void sentence_add_reason(Text *out, const ReasonWords *reasons, const char *key, Text name, Text value);
