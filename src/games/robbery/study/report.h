/* What changes at a table of bots when The Robbery's options or temperaments change. */
#pragma once

#include "report/report.h"
#include "sim/batch.h"

typedef struct {
    char label[256]; /* what sets it apart from the others: "knives=2" */
    Trial trial;
} Version;

/* Plays the batch in each version, side by side. */
bool robbery_report(const Batch *batch, const Version *versions, int count, Report *report, Error *error);
