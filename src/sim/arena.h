/* Which bot is better: each deal is played once for every turn of the table, so that every bot holds every
 * hand, and the luck of the deal cancels out. */
#pragma once

#include "report/report.h"
#include "sim/batch.h"

/* The batch's games are the deals. Seats with the same bot are counted together. */
bool arena_report(const Batch *batch, const Trial *trial, Report *report, Error *error);
