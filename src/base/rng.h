/* Where randomness comes from. An Rng is seeded and repeats; a Chance is any source at all, so that a live
 * table can deal from the operating system's generator by the code that a simulation uses. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Rng;

/* One seed gives any number of unrelated streams: one for each game, say, or each seat. */
Rng rng_seeded(uint64_t seed, uint64_t stream);

/* SplitMix64. */
static inline uint64_t rng_next(Rng *rng)
{
    uint64_t bits = rng->state += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

/* From 0 to `bound` - 1. */
static inline int rng_below(Rng *rng, int bound)
{
    return (int)(((unsigned __int128)rng_next(rng) * (uint64_t)bound) >> 64);
}

static inline bool rng_percent(Rng *rng, int percent)
{
    return rng_below(rng, 100) < percent;
}

typedef struct {
    int (*below)(void *source, int bound); /* from 0 to `bound` - 1, evenly */
    void *source;
} Chance;

/* Borrows the generator. */
Chance chance_from_rng(Rng *rng);

static inline int chance_below(Chance chance, int bound)
{
    return chance.below(chance.source, bound);
}

void chance_shuffle(Chance chance, uint8_t *items, int count);
