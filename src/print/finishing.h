/* What a print shop looks for in a file, and cairo has no way to write. Each changes a whole file in place.
 */
#pragma once

#include "print/canvas.h"

void png_state_resolution(Text *png, int dots_per_inch);

/* Gives each page, of this size, a BleedBox all over it and a TrimBox `bleed` inside that. */
bool pdf_state_trim(Text *pdf, Size page, double bleed, Error *error);
