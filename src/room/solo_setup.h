/* What makes a room one for solo play. See room/solo.h. */
#pragma once

#include "bots/bot.h"
#include "game/match.h"

/* It only borrows, and outlives its room. */
typedef struct {
    const Match *match;
    const Bot *const *bots; /* by seat; NULL for the person */
    Cast cast;
    /* Each roll and each bot's decision follows from this and the moves so far, whatever else happens. */
    uint64_t seed;
    /* On an open floor each bot gets one word, and then they wait for the person to move or pass. */
    bool takes_turns;
} Solo;

/* For the next roll, or the next decision of a seat. */
static inline Rng solo_rng(const Solo *solo, const Match *match, Seat seat)
{
    return rng_seeded(solo->seed, (uint64_t)match->move_count * (MOST_SEATS + 1) + (uint64_t)seat);
}
