/* What tools/art.py makes of the files in art/. Each table ends in {0}. */
#pragma once

#include "art/art.h"

typedef struct {
    const char *group, *name;
    Colour colour;
} Swatch;

extern const Swatch ART_SWATCHES[];
extern const Drawing ART_DRAWINGS[];
