/* What `sim`, `arena` and `report` share: the flags that describe a batch, and the course of a run. */
#pragma once

#include "cli/output.h"
#include "cli/progress.h"
#include "cli/table_flags.h"
#include "sim/lineup.h"

/* clang-format off */
#define FLAGS_OF_BATCH                                                                                       \
    {"seed", 0, "N", "which deals to play (default 1)"},                                                     \
    {"threads", 0, "N", "how many threads play (default: one for each processor); results never differ"},    \
    {"move-cap", 0, "N", "count a game with no turns as no deal after so many moves (default 1000)"},        \
    {"bot-timeout", 0, "SECONDS", "how long an exec: bot may take to answer (default 10)"}
/* clang-format on */

typedef struct {
    Setup setup;
    Batch batch;
    int move_cap, patience;
    Output output;
    Progress progress;
} Experiment;

/* From the game, the flags above, --games, and those of the table and the output. Release its setup, after a
 * failure too. */
bool experiment_from_args(const Args *args, Experiment *experiment, Error *error);

/* Reads the list that --bots gave. */
bool experiment_lineup(const Experiment *experiment, const char *list, Lineup *lineup, Error *error);

/* Whether the list sets the size of the table, when --players does not: two names are one bot against a table
 * of the other. */
bool lineup_sets_size(const Lineup *lineup);

/* Seats the lineup, and refuses a table or a batch that is impossible. */
bool experiment_trial(const Experiment *experiment, Lineup *lineup, Setup setup, Trial *trial, Error *error);

/* Both of those, for a command that plays one table. */
bool experiment_sole_trial(const Args *args, Experiment *experiment, Lineup *lineup, Trial *trial,
                           Error *error);

/* Starts the progress bar, and has the batch heed Ctrl-C. `unit` is what the batch's games are called. */
void experiment_begin(Experiment *experiment, const char *unit);

/* Wipes the bar, and says so if Ctrl-C cut the batch short. Call it before anything is printed. */
void experiment_end(Experiment *experiment);

/* The exit status, given that of printing the results. */
int experiment_status(const Experiment *experiment, int status);
