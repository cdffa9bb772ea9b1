/* The versions of a table that `divvy report` plays side by side. */
#pragma once

#include "cli/experiment.h"
#include "sim/study.h"

enum { MOST_VERSIONS = 48, MOST_LINEUPS = 12 };

typedef struct {
    int count;
    Version versions[MOST_VERSIONS]; /* each owns its options */
    int lineup_count;
    Lineup lineups[MOST_LINEUPS];
} Sweep;

/* One version for each combination of --players, --bots and the values of each --sweep, all of them checked.
 * When none of them varies, the game's presets do. Free the sweep after a failure too. */
bool sweep_from_args(const Args *args, Experiment *experiment, SeatSet usual_sizes, Sweep *sweep,
                     Error *error);
void sweep_free(Sweep *sweep);
