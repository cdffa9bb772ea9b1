/* What a tuning changed, and what good it did. */
#pragma once

#include "games/cantwin/tune/tune.h"

typedef struct {
    const Goal *goal;
    uint64_t seed; /* of the figures */
    const Deck *before, *after;
    Figures figures_before, figures_after;
} Summary;

void summary_tell(const Summary *summary, Text *out);
void summary_write_json(const Summary *summary, Text *out);

/* "ratio 4.20, nobody wins 35%", with the ratio of the least even table. */
void figures_tell_briefly(const Figures *figures, const Goal *goal, const Loot *loot, Text *out);
