/* Named figures about one game, or about one seat in it. The lab and a class get theirs from here, so each is
 * worked out once. */
#pragma once

#include "base/text.h"

typedef enum { MEASURE_COUNT, MEASURE_FRACTION, MEASURE_WORD } MeasureKind;

enum { MOST_MEASURES = 24 };

/* Its value is a double: for a word, the place in `words`; NAN where it does not apply. */
typedef struct {
    const char *key;
    MeasureKind kind;
    bool is_public;           /* shown while the game goes on, so it must give no secret away */
    bool comes_last;          /* in a class's export, so that the released columns keep their places */
    const char *const *words; /* ends in NULL */
    const char *list_key;     /* of a seat's measure that a game's summary lists for all seats; or NULL */
    const char *about;        /* what it means, for a class's codebook */
} Measure;

/* The keys that the lab looks for: of a game for money, and of a seat in a game with a deck. */
#define MEASURE_POT "pot"
#define MEASURE_CARD "card" /* the one that the seat wins or loses with */

/* The place of `key` in a list of measures, which ends in {0}; or -1. */
int measure_index(const Measure *measures, const char *key);

/* As a number, a string or null. */
void out_measure(Text *out, const char *key, const Measure *measure, double value);
