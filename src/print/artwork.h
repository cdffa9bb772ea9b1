/* A user's own picture, from a PNG, JPEG or SVG file. */
#pragma once

#include "print/canvas.h"

enum { ARTWORK_MOST_MEGAPIXELS = 100 };

/* Whole and undistorted, in the middle of the box. A file that is no such picture fails the canvas. */
void artwork_draw(Canvas *canvas, const char *path, Box box);
