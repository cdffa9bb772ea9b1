/* How the goal's bots would play a draft, told without them. Random games are thousands of times cheaper than
 * theirs and rank the cards differently; but what a change does to a card is much the same in both. So a
 * forecast is what the bots did with a known draft, moved by how random games differ between the two. */
#pragma once

#include "games/cantwin/tune/draft.h"

typedef struct {
    const Tuning *tuning;
    uint64_t seed,
        games;     /* every draft meets the same deals and picks, so differences are due to the rules */
    Balance known; /* in those games */
} Forecaster;

Forecaster forecaster_make(const Tuning *tuning, const Draft *known, uint64_t seed, uint64_t games);

/* What to add to the known draft's balance. */
Balance forecast_shift(const Forecaster *forecaster, const Draft *draft);
