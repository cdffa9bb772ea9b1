#include "base/rng.h"

Rng rng_seeded(uint64_t seed, uint64_t stream)
{
    Rng rng = {seed};
    rng.state = rng_next(&rng) ^ stream;
    return (Rng){rng_next(&rng)};
}

static int below(void *rng, int bound)
{
    return rng_below(rng, bound);
}

Chance chance_from_rng(Rng *rng)
{
    return (Chance){below, rng};
}

void chance_shuffle(Chance chance, uint8_t *items, int count)
{
    for (int last = count - 1; last > 0; last--) {
        int chosen = chance_below(chance, last + 1);
        uint8_t item = items[chosen];
        items[chosen] = items[last];
        items[last] = item;
    }
}
