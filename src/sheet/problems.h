/* How the steps of a reading note what they find. Each words it as an Error: "the cause; the fix". */
#pragma once

#include "sheet/reading.h"

/* `place` gives the level and the place. Its column, if 0, follows from its field. */
void reading_note(Reading *reading, Problem place, const Error *error);

/* For the file as a whole. */
void reading_refuse(Reading *reading, const Error *error);

/* The place of one cell of a card, from 1. */
Problem error_at(const Reading *reading, int card, Field field);
Problem warning_at(const Reading *reading, int card, Field field);

bool reading_has_errors(const Reading *reading);
