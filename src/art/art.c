#include "art/tables.h"

#include <stdlib.h>
#include <string.h>

Colour art_colour(const char *group, const char *name)
{
    for (const Swatch *swatch = ART_SWATCHES; swatch->name; swatch++)
        if (strcmp(swatch->group, group) == 0 && strcmp(swatch->name, name) == 0)
            return swatch->colour;
    abort();
}

const Drawing *art_drawing(const char *name)
{
    for (const Drawing *drawing = ART_DRAWINGS; drawing->name; drawing++)
        if (strcmp(drawing->name, name) == 0)
            return drawing;
    abort();
}

int art_numbers_of_verb(char verb)
{
    return verb == 'C' ? 6 : verb == 'Q' ? 4 : verb == 'Z' ? 0 : 2;
}

static void write_outline(Text *out, const Shape *shape)
{
    const float *at = shape->numbers;
    switch (shape->kind) {
    case SHAPE_ELLIPSE:
        text_addf(out, "<ellipse cx=\"%g\" cy=\"%g\" rx=\"%g\" ry=\"%g\"", at[0], at[1], at[2], at[3]);
        break;
    case SHAPE_BOX:
        text_addf(out, "<rect x=\"%g\" y=\"%g\" width=\"%g\" height=\"%g\" rx=\"%g\"", at[0], at[1], at[2],
                  at[3], at[4]);
        break;
    case SHAPE_PATH:
        text_add(out, "<path d=\"");
        for (const char *verb = shape->verbs; *verb; verb++) {
            text_add_char(out, *verb);
            for (int i = 0; i < art_numbers_of_verb(*verb); i++)
                text_addf(out, i ? " %g" : "%g", *at++);
        }
        text_add_char(out, '"');
        break;
    }
}

void art_write_svg(Text *out, const Drawing *drawing, int pixels)
{
    text_addf(out,
              "<svg width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\" "
              "aria-hidden=\"true\" fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\">",
              pixels, pixels, ART_GRID, ART_GRID);
    for (const Shape *shape = drawing->shapes; shape < drawing->shapes + drawing->shape_count; shape++) {
        write_outline(out, shape);
        if (shape->fill != NO_COLOUR)
            text_addf(out, " fill=\"#%06x\"", (unsigned)shape->fill);
        text_addf(out, " stroke=\"#%06x\" stroke-width=\"%g\"/>", (unsigned)shape->line, shape->width);
    }
    text_add(out, "</svg>");
}
