/* Finds a draft that is worth the time of the goal's bots. */
#pragma once

#include "games/cantwin/tune/draft.h"

typedef struct {
    const Draft *draft;
    Balance balance; /* as the goal's bots played it */
    double effort;   /* up to 1 */
    Watch watch;
} Baseline;

/* Above INT64_MAX, as tune.h promises. */
static inline uint64_t search_seed(Rng *rng)
{
    return rng_next(rng) | UINT64_C(1) << 63;
}

/* The draft with the best forecast, which may be the baseline's own. */
Draft propose(const Tuning *tuning, const Baseline *baseline, Rng *rng);
