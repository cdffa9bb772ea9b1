/* One mean of a plot, with its interval and a dot for each table. The statistics are the lab's. */
#pragma once

#include "class/plots/selection.h"
#include "report/stats.h"

/* What is counted in each game. */
typedef struct Counter Counter;
struct Counter {
    PlotPart (*count)(const Counter *counter, const GameResult *game);
    PlotUnit unit;
    int group;
    /* Of one of the game's plots: */
    const Plot *plot;
    /* Of a question: */
    const Survey *survey;
    const SurveyQuestion *question;
};

/* Adds an object to an open array. Returns the mean, which is NaN if there is none to show. */
Estimate cell_write(const Counter *counter, const Series *series, Text *out);
