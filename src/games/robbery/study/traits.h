/* The parameters behind the bots of a report. */
#pragma once

#include "report/report.h"
#include "sim/trial.h"

/* The same trial, with `normal` replaced by the temperament that it has in each seat. */
Trial robbery_by_temperament(const Trial *trial);

/* Adds a table of the temperaments in these trials, and what each parameter means. */
void robbery_add_traits(const Trial *trials, int count, Chapter *chapter);
