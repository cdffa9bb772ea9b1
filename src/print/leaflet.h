/* A page of prose: a title, headed sections and a credit, in the largest type that fits. */
#pragma once

#include "print/canvas.h"

enum { LEAFLET_MARGIN = 16 };

typedef struct {
    const char *heading;
    const char *text;
} Section;

/* One wording of a title or a point of a game's rules: see tools/words.py. It is for a table that has all
 * the features in `needs` and none of those in `unless`. */
typedef struct {
    const char *text, *gentle_text;
    bool is_title;
    unsigned needs, unless;
} RulePoint;

typedef struct {
    const RulePoint *points; /* end in a zeroed one */
    unsigned table;
    bool gentle;
} LeafletRules;

typedef struct {
    const char *title, *subtitle;
    const char *drawing;
    const Section *sections;
    int section_count;
    LeafletRules rules;   /* optional; they follow the sections */
    double figure_height; /* kept free below the sections */
    const char *credit;
} Leaflet;

/* Does not end the page. Returns the box that was kept free. */
Box leaflet_draw(Canvas *canvas, const Leaflet *leaflet);
