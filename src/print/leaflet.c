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

/* Returns its height. With `inked` false it only measures. */
static double set_section(Canvas *canvas, Section section, Box row, double size, bool inked)
{
    Style heading = {FONT_DISPLAY, size, paint("red"), .flush_left = true};
    Style prose = {FONT_BODY, size, paint("ink"), .flush_left = true};
    Box left = {row.x, row.y, HEADING_WIDTH, 0};
    Box right = {row.x + HEADING_WIDTH + GUTTER, row.y, row.width - HEADING_WIDTH - GUTTER, 0};
    left.height = label_height(canvas, section.heading, heading, left.width);
    right.height = label_height(canvas, section.text, prose, right.width);
    if (inked) {
        label_draw(canvas, section.heading, heading, left);
        label_draw(canvas, section.text, prose, right);
    }
    return fmax(left.height, right.height) + 1.1 * size;
}

static const char *wording_of(const RulePoint *point, const LeafletRules *rules)
{
    return rules->gentle ? point->gentle_text : point->text;
}

static double set_sections(Canvas *canvas, const Leaflet *leaflet, Box body, double size, bool inked)
{
    const LeafletRules *rules = &leaflet->rules;
    Box row = body;
    for (int i = 0; i < leaflet->section_count; i++)
        row.y += set_section(canvas, leaflet->sections[i], row, size, inked);
    for (const RulePoint *point = rules->points; point && point->text;) {
        const char *heading = wording_of(point++, rules);
        Text text = {0};
        for (; point->text && !point->is_title; point++)
            if (!(point->needs & ~rules->table) && !(point->unless & rules->table))
                text_addf(&text, "%s%s", text.length ? "\n" : "", wording_of(point, rules));
        row.y += set_section(canvas, (Section){heading, text_string(&text)}, row, size, inked);
        text_free(&text);
    }
    return row.y - body.y;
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
