/* The versions of a table that `divvy report` plays side by side. */
#pragma once

#include "cli/experiment.h"
#include "games/robbery/study/report.h"

enum { MOST_VERSIONS = 48, MOST_LINEUPS = 12 };

typedef struct {
    int count;
    Version versions[MOST_VERSIONS]; /* each owns its options */
    int lineup_count;
    Lineup lineups[MOST_LINEUPS];
} Sweep;

/* What is played when the flags do not say. */
typedef struct {
    const char *bots;
    SeatSet sizes;
    const char *sweep; /* when nothing else varies; or NULL */
} SweepDefaults;

/* One version for each combination of --players, --bots and the values of each --sweep, all of them checked.
 * Free the sweep after a failure too. */
bool sweep_from_args(const Args *args, Experiment *experiment, SweepDefaults defaults, Sweep *sweep,
                     Error *error);
void sweep_free(Sweep *sweep);
