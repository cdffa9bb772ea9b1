/* Text in a box. It is wrapped, and shrunk as far as stays legible; it is never clipped and never shows an
 * empty box for a letter: the canvas fails instead. All text is plain, never markup. */
#pragma once

#include "print/canvas.h"

typedef enum { FONT_BODY, FONT_STRONG, FONT_DISPLAY, FONT_ITALIC } Font;

typedef struct {
    Font font;
    double size; /* the largest, in millimetres to the em */
    Colour colour;
    bool flush_left;  /* else centred */
    const char *what; /* for an error about a user's text: "the name" */
} Style;

/* Midway between the top and the bottom of the box. Returns where the ink went. */
Box label_draw(Canvas *canvas, const char *text, Style style, Box box);

/* The height that the text needs at its full size. */
double label_height(Canvas *canvas, const char *text, Style style, double width);
