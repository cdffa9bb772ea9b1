/* A file being drawn, in millimetres from its top left corner. Drawing returns no errors: the canvas keeps
 * the first one, and canvas_close reports it. */
#pragma once

#include "art/art.h"
#include "print/libraries.h"
#include "print/print.h"

#define POINTS_IN_A_MILLIMETRE (72 / 25.4)

typedef struct {
    double width, height;
} Size;

typedef struct {
    double x, y, width, height;
} Box;

typedef struct {
    FileFormat format;
    Size size;
    int pixels_across, pixels_down; /* of a PNG */
    int dots_per_inch;              /* that a PNG states */
    bool is_trimmed;                /* each page of a PDF is one card, to be cut `bleed` inside its edges */
    double bleed;
    const char *title; /* of a PDF */
    bool low_ink;
    Language language;
} CanvasPlan;

typedef struct {
    CanvasPlan plan;
    cairo_surface_t *surface;
    cairo_t *pen;
    PangoContext *fonts;
    Text bytes;
    Error failure; /* has a code once something went wrong */
} Canvas;

Size paper_size(Paper paper);

/* After a success the canvas must stay where it is until canvas_close. */
bool canvas_open(Canvas *canvas, const CanvasPlan *plan, Error *error);

/* Frees the canvas, and appends the file unless something went wrong. */
bool canvas_close(Canvas *canvas, Text *file, Error *error);

static inline bool canvas_has_failed(const Canvas *canvas)
{
    return canvas->failure.code != NULL;
}

void canvas_end_page(Canvas *canvas);

/* Until canvas_leave, draws with the origin at (x, y), turned clockwise and scaled. */
void canvas_enter(Canvas *canvas, double x, double y, int quarter_turns, double scale);
void canvas_leave(Canvas *canvas);

void canvas_set_colour(Canvas *canvas, Colour colour);

static inline Colour paint(const char *name)
{
    return art_colour("paints", name);
}

/* A margin below 0 makes the box larger. */
static inline Box box_inset(Box box, double margin)
{
    return (Box){box.x + margin, box.y + margin, box.width - 2 * margin, box.height - 2 * margin};
}
