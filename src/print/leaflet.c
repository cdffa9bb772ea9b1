#include "print/leaflet.h"

#include "print/label.h"
#include "print/shapes.h"

#include <math.h>

static const double HEAD_HEIGHT = 27, CREDIT_HEIGHT = 18, HEADING_WIDTH = 33, GUTTER = 4;
static const double LARGEST_SIZE = 4, LEAST_SIZE = 2.5;

static void draw_head(Canvas *canvas, const Leaflet *leaflet, Box page)
{
    const double side = 20;
    double width = page.width - side - GUTTER;
    label_draw(canvas, leaflet->title, (Style){FONT_DISPLAY, 11, paint("ink"), .flush_left = true},
               (Box){page.x, page.y, width, 13});
    label_draw(canvas, leaflet->subtitle, (Style){FONT_BODY, 3.8, paint("night"), .flush_left = true},
               (Box){page.x, page.y + 13, width, 7});
    shape_drawing(canvas, art_drawing(leaflet->drawing), page.x + page.width - side / 2, page.y + side / 2,
                  side);
    shape_line(canvas, (Box){page.x, page.y + side + 2, page.width, 0}, paint("brass"), 0.7);
}

/* Returns the height of the sections at this size; with `inked` false it only measures. */
static double set_sections(Canvas *canvas, const Leaflet *leaflet, Box body, double size, bool inked)
{
    Style heading = {FONT_DISPLAY, size, paint("red"), .flush_left = true};
    Style prose = {FONT_BODY, size, paint("ink"), .flush_left = true};
    double y = body.y;
    for (int i = 0; i < leaflet->section_count; i++) {
        const Section *section = &leaflet->sections[i];
        Box left = {body.x, y, HEADING_WIDTH, 0};
        Box right = {body.x + HEADING_WIDTH + GUTTER, y, body.width - HEADING_WIDTH - GUTTER, 0};
        left.height = label_height(canvas, section->heading, heading, left.width);
        right.height = label_height(canvas, section->text, prose, right.width);
        if (inked) {
            label_draw(canvas, section->heading, heading, left);
            label_draw(canvas, section->text, prose, right);
        }
        y += fmax(left.height, right.height) + 1.1 * size;
    }
    return y - body.y;
}

Box leaflet_draw(Canvas *canvas, const Leaflet *leaflet)
{
    Box page = box_inset((Box){0, 0, canvas->plan.size.width, canvas->plan.size.height}, LEAFLET_MARGIN);
    Box body = {page.x, page.y + HEAD_HEIGHT, page.width,
                page.height - HEAD_HEIGHT - CREDIT_HEIGHT - leaflet->figure_height};
    draw_head(canvas, leaflet, page);

    double size = LARGEST_SIZE;
    while (size > LEAST_SIZE && set_sections(canvas, leaflet, body, size, false) > body.height)
        size -= 0.15;
    double height = set_sections(canvas, leaflet, body, size, true);

    Box credit = {page.x, page.y + page.height - CREDIT_HEIGHT + 2, page.width, CREDIT_HEIGHT - 2};
    shape_line(canvas, (Box){credit.x, credit.y, credit.width, 0}, paint("brass"), 0.3);
    label_draw(canvas, leaflet->credit, (Style){FONT_BODY, 2.9, paint("night"), .flush_left = true}, credit);
    return (Box){body.x, body.y + height, body.width, leaflet->figure_height};
}
