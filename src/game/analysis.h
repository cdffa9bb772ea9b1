/* What a game tells a class about itself beyond its measures: which plots to draw from them, and what there
 * is to say about one move. The class does the statistics, and the client has the words. */
#pragma once

#include "game/measure.h"

#include <math.h>

/* So much, out of so many: "a net of 12, for 1 player". With NAN in it, it adds nothing. */
typedef struct {
    double amount, out_of;
} PlotPart;

#define NO_PART ((PlotPart){NAN, NAN})

/* The values of the measures, of a game that has ended. Any may be NAN in a game from an older release. */
typedef struct {
    const double *game;
    const double *seat; /* NULL in a plot over games */
    int seconds;
} Measured;

/* Only a change can be negative. A scale is that of a class's questions. */
typedef enum { PLOT_RATE, PLOT_AMOUNT, PLOT_CHANGE, PLOT_SECONDS, PLOT_SCALE } PlotUnit;

typedef enum {
    OVER_STUDENTS, /* the seats that a student played with no stand-in */
    OVER_SEATS,
    OVER_GAMES,
} PlotScope;

/* One question. Each of its groups gets a mean for each treatment. */
typedef struct {
    const char *key;
    PlotUnit unit;
    PlotScope scope;
    const char *const *groups; /* ends in NULL. With none, each round is a group */
    PlotPart (*count)(const Measured *measured, int group);
} Plot;

typedef struct {
    const Plot *plots;            /* ends in {0} */
    const Measure *move_measures; /* ends in {0} */
    /* Of the move that has just been played. They may give secrets away. */
    void (*measure_move)(const void *state, double values[MOST_MEASURES]);
} Analysis;
