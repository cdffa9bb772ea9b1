/* Boxes, lines and the drawings of art/, on a canvas. */
#pragma once

#include "print/canvas.h"

enum { WHITE = 0xffffff };

void shape_fill(Canvas *canvas, Box box, double corner_radius, Colour colour);
void shape_frame(Canvas *canvas, Box box, double corner_radius, Colour colour, double width);

/* From the box's top left corner to its bottom right, so a level line has no height. */
void shape_line(Canvas *canvas, Box span, Colour colour, double width);
void shape_dashed_line(Canvas *canvas, Box span, Colour colour, double width);

/* Diagonal lines both ways, `step` apart. */
void shape_lattice(Canvas *canvas, Box box, double step, Colour colour, double width);

/* Centred on (x, y). With low ink its colours are pale. */
void shape_drawing(Canvas *canvas, const Drawing *drawing, double x, double y, double side);
