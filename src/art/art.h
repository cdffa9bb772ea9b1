/* The palette and drawings of art/, compiled in. art/README.md lists their names; asking for any other
 * name is a bug, and ends the program. */
#pragma once

#include "base/text.h"

#include <stdint.h>

/* Drawings lie on a square of this side. */
enum { ART_GRID = 64 };

/* 0xRRGGBB */
typedef int32_t Colour;
enum { NO_COLOUR = -1 };

typedef enum { SHAPE_PATH, SHAPE_ELLIPSE, SHAPE_BOX } ShapeKind;

typedef struct {
    ShapeKind kind;
    Colour fill, line;
    float width;
    const char *verbs; /* of a path; each takes art_numbers_of_verb of the numbers in turn */
    const float *numbers;
} Shape;

typedef struct {
    const char *name;
    int shape_count;
    const Shape *shapes;
} Drawing;

/* `group` is "paints", "light" or "dark". */
Colour art_colour(const char *group, const char *name);

const Drawing *art_drawing(const char *name);

int art_numbers_of_verb(char verb);

/* Appends an <svg> element of `pixels` a side, hidden from screen readers. */
void art_write_svg(Text *out, const Drawing *drawing, int pixels);
