#include "print/shapes.h"

#include <math.h>

static void trace_box(cairo_t *pen, Box box, double radius)
{
    double left = box.x + radius, right = box.x + box.width - radius;
    double top = box.y + radius, bottom = box.y + box.height - radius;
    cairo->new_sub_path(pen);
    cairo->arc(pen, left, top, radius, M_PI, 3 * M_PI_2);
    cairo->arc(pen, right, top, radius, -M_PI_2, 0);
    cairo->arc(pen, right, bottom, radius, 0, M_PI_2);
    cairo->arc(pen, left, bottom, radius, M_PI_2, M_PI);
    cairo->close_path(pen);
}

static void trace_line(cairo_t *pen, Box span)
{
    cairo->move_to(pen, span.x, span.y);
    cairo->line_to(pen, span.x + span.width, span.y + span.height);
}

static void paint_trace(Canvas *canvas, Colour fill, Colour line, double width)
{
    if (fill != NO_COLOUR) {
        canvas_set_colour(canvas, fill);
        cairo->fill_preserve(canvas->pen);
    }
    if (width > 0) {
        canvas_set_colour(canvas, line);
        cairo->set_line_width(canvas->pen, width);
        cairo->stroke_preserve(canvas->pen);
    }
    cairo->new_path(canvas->pen);
}

void shape_fill(Canvas *canvas, Box box, double corner_radius, Colour colour)
{
    trace_box(canvas->pen, box, corner_radius);
    paint_trace(canvas, colour, NO_COLOUR, 0);
}

void shape_frame(Canvas *canvas, Box box, double corner_radius, Colour colour, double width)
{
    trace_box(canvas->pen, box, corner_radius);
    paint_trace(canvas, NO_COLOUR, colour, width);
}

void shape_line(Canvas *canvas, Box span, Colour colour, double width)
{
    trace_line(canvas->pen, span);
    paint_trace(canvas, NO_COLOUR, colour, width);
}

void shape_dashed_line(Canvas *canvas, Box span, Colour colour, double width)
{
    cairo->save(canvas->pen);
    cairo->set_dash(canvas->pen, (const double[]){1.2}, 1, 0);
    shape_line(canvas, span, colour, width);
    cairo->restore(canvas->pen);
}

void shape_lattice(Canvas *canvas, Box box, double step, Colour colour, double width)
{
    cairo->save(canvas->pen);
    trace_box(canvas->pen, box, 0);
    cairo->clip(canvas->pen);
    int reach = (int)((box.width + box.height) / 2 / step);
    for (int i = -reach; i <= reach; i++) {
        double x = box.x + box.width / 2 + i * step;
        trace_line(canvas->pen, (Box){x - box.height / 2, box.y, box.height, box.height});
        trace_line(canvas->pen, (Box){x + box.height / 2, box.y, -box.height, box.height});
    }
    paint_trace(canvas, NO_COLOUR, colour, width);
    cairo->restore(canvas->pen);
}

/* cairo has only cubic curves, of which a quadratic one is a special case. */
static void trace_quadratic(cairo_t *pen, const float *at)
{
    double x, y;
    cairo->get_current_point(pen, &x, &y);
    cairo->curve_to(pen, (x + 2 * at[0]) / 3, (y + 2 * at[1]) / 3, (at[2] + 2 * at[0]) / 3,
                    (at[3] + 2 * at[1]) / 3, at[2], at[3]);
}

static void trace_path(cairo_t *pen, const char *verbs, const float *at)
{
    for (const char *verb = verbs; *verb; at += art_numbers_of_verb(*verb++)) {
        if (*verb == 'M')
            cairo->move_to(pen, at[0], at[1]);
        else if (*verb == 'L')
            cairo->line_to(pen, at[0], at[1]);
        else if (*verb == 'Q')
            trace_quadratic(pen, at);
        else if (*verb == 'C')
            cairo->curve_to(pen, at[0], at[1], at[2], at[3], at[4], at[5]);
        else
            cairo->close_path(pen);
    }
}

static void trace_ellipse(cairo_t *pen, const float *at)
{
    cairo->save(pen);
    cairo->translate(pen, at[0], at[1]);
    cairo->scale(pen, at[2], at[3]);
    cairo->arc(pen, 0, 0, 1, 0, 2 * M_PI);
    cairo->close_path(pen);
    cairo->restore(pen);
}

/* A quarter of the ink. */
static Colour pale(Colour colour)
{
    return WHITE - ((WHITE - colour) >> 2 & 0x3f3f3f);
}

void shape_drawing(Canvas *canvas, const Drawing *drawing, double x, double y, double side)
{
    canvas_enter(canvas, x - side / 2, y - side / 2, 0, side / ART_GRID);
    for (const Shape *shape = drawing->shapes; shape < drawing->shapes + drawing->shape_count; shape++) {
        const float *at = shape->numbers;
        if (shape->kind == SHAPE_PATH)
            trace_path(canvas->pen, shape->verbs, at);
        else if (shape->kind == SHAPE_ELLIPSE)
            trace_ellipse(canvas->pen, at);
        else
            trace_box(canvas->pen, (Box){at[0], at[1], at[2], at[3]}, at[4]);
        bool saves_ink = canvas->plan.low_ink && shape->fill != NO_COLOUR && shape->fill != paint("ink");
        paint_trace(canvas, saves_ink ? pale(shape->fill) : shape->fill, shape->line, shape->width);
    }
    canvas_leave(canvas);
}
