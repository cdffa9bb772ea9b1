/* A page of prose: a title, headed sections and a credit, in the largest type that fits. */
#pragma once

#include "print/canvas.h"

enum { LEAFLET_MARGIN = 16 };

typedef struct {
    const char *heading;
    const char *text;
} Section;

typedef struct {
    const char *title, *subtitle;
    const char *drawing;
    const Section *sections;
    int section_count;
    double figure_height; /* kept free below the sections */
    const char *credit;
} Leaflet;

/* Does not end the page. Returns the box that was kept free. */
Box leaflet_draw(Canvas *canvas, const Leaflet *leaflet);
