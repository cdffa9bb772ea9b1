/* Changes to single cards that are worth a thought, each with the forecast of what it does on its own. */
#pragma once

#include "games/cantwin/tune/forecast.h"

typedef struct {
    Card card;
    const Phrase *phrase; /* NULL for the card's own rule */
    Balance shift;
} Candidate;

typedef struct {
    int count;
    Candidate *list; /* the caller frees it. It starts with each card's present rule, in order */
} Candidates;

/* About `count` candidates for the draft that the forecaster knows; fewer if the watch stops it. */
Candidates candidates_find(const Forecaster *forecaster, const Draft *draft, const Balance *balance,
                           int count, Watch watch, Rng *rng);
