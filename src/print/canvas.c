#include "print/canvas.h"

#include "print/finishing.h"

#include <math.h>

Size paper_size(Paper paper)
{
    return paper == PAPER_LETTER ? (Size){215.9, 279.4} : (Size){210, 297};
}

static cairo_status_t collect(void *bytes, const unsigned char *data, unsigned length)
{
    text_add_bytes(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

/* Gives the size in the surface's own units. */
static Size open_surface(Canvas *canvas)
{
    const CanvasPlan *plan = &canvas->plan;
    if (plan->format == FORMAT_PNG) {
        canvas->surface =
            cairo->image_surface_create(CAIRO_FORMAT_RGB24, plan->pixels_across, plan->pixels_down);
        return (Size){plan->pixels_across, plan->pixels_down};
    }
    Size points = {plan->size.width * POINTS_IN_A_MILLIMETRE, plan->size.height * POINTS_IN_A_MILLIMETRE};
    if (plan->format == FORMAT_SVG) {
        canvas->surface =
            cairo->svg_surface_create_for_stream(collect, &canvas->bytes, points.width, points.height);
        cairo->svg_surface_set_document_unit(canvas->surface, CAIRO_SVG_UNIT_PT);
    } else {
        canvas->surface =
            cairo->pdf_surface_create_for_stream(collect, &canvas->bytes, points.width, points.height);
        cairo->pdf_surface_set_metadata(canvas->surface, CAIRO_PDF_METADATA_TITLE, plan->title);
        cairo->pdf_surface_set_metadata(canvas->surface, CAIRO_PDF_METADATA_CREATOR, "Divvy");
    }
    return points;
}

/* Without hinting, text breaks at the same words in every format and at every resolution. */
static PangoContext *open_fonts(void)
{
    PangoContext *fonts = pango->font_map_create_context(pango->cairo_font_map_get_default());
    cairo_font_options_t *options = cairo->font_options_create();
    cairo->font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo->font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo->font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango->cairo_context_set_font_options(fonts, options);
    pango->context_set_round_glyph_positions(fonts, false);
    cairo->font_options_destroy(options);
    return fonts;
}

bool canvas_open(Canvas *canvas, const CanvasPlan *plan, Error *error)
{
    if (!libraries_load(LIBRARY_DRAWING, error))
        return false;
    *canvas = (Canvas){.plan = *plan, .fonts = open_fonts()};
    Size units = open_surface(canvas);
    canvas->pen = cairo->create(canvas->surface);
    cairo->scale(canvas->pen, units.width / plan->size.width, units.height / plan->size.height);
    cairo->set_line_cap(canvas->pen, CAIRO_LINE_CAP_ROUND);
    cairo->set_line_join(canvas->pen, CAIRO_LINE_JOIN_ROUND);
    return true;
}

static void note_status(Canvas *canvas, cairo_status_t status)
{
    if (status != CAIRO_STATUS_SUCCESS && !canvas_has_failed(canvas))
        error_set(&canvas->failure, "no_printing", "drawing failed: %s", cairo->status_to_string(status));
}

bool canvas_close(Canvas *canvas, Text *file, Error *error)
{
    note_status(canvas, cairo->status(canvas->pen));
    cairo->destroy(canvas->pen);
    if (canvas->plan.format == FORMAT_PNG && !canvas_has_failed(canvas))
        note_status(canvas, cairo->surface_write_to_png_stream(canvas->surface, collect, &canvas->bytes));
    cairo->surface_finish(canvas->surface);
    note_status(canvas, cairo->surface_status(canvas->surface));
    cairo->surface_destroy(canvas->surface);
    gobject->unref(canvas->fonts);

    const CanvasPlan *plan = &canvas->plan;
    if (plan->format == FORMAT_PNG && !canvas_has_failed(canvas))
        png_state_resolution(&canvas->bytes, plan->dots_per_inch);
    if (plan->format == FORMAT_PDF && plan->is_trimmed && !canvas_has_failed(canvas))
        pdf_state_trim(&canvas->bytes, plan->size, plan->bleed, &canvas->failure);
    if (canvas_has_failed(canvas))
        *error = canvas->failure;
    else
        text_add_bytes(file, canvas->bytes.bytes, canvas->bytes.length);
    text_free(&canvas->bytes);
    return !canvas_has_failed(canvas);
}

void canvas_end_page(Canvas *canvas)
{
    cairo->show_page(canvas->pen);
}

void canvas_enter(Canvas *canvas, double x, double y, int quarter_turns, double scale)
{
    cairo->save(canvas->pen);
    cairo->translate(canvas->pen, x, y);
    cairo->rotate(canvas->pen, quarter_turns * M_PI_2);
    cairo->scale(canvas->pen, scale, scale);
}

void canvas_leave(Canvas *canvas)
{
    cairo->restore(canvas->pen);
}

void canvas_set_colour(Canvas *canvas, Colour colour)
{
    cairo->set_source_rgb(canvas->pen, (colour >> 16) / 255.0, (colour >> 8 & 0xff) / 255.0,
                          (colour & 0xff) / 255.0);
}
