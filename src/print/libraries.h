/* cairo, pango, librsvg and libqpdf, each loaded on first use. Linking them would slow the start of every
 * command and swell an idle server: see docs/performance.md. After libraries_load, `cairo->move_to` is
 * cairo_move_to. */
#pragma once

#include "base/error.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <librsvg/rsvg.h>
#include <pango/pangocairo.h>
#include <qpdf/qpdf-c.h>

/* clang-format off */
#define CAIRO_FUNCTIONS(EACH) \
    EACH(arc) EACH(clip) EACH(close_path) EACH(create) EACH(curve_to) EACH(destroy) EACH(fill_preserve) \
    EACH(font_options_create) EACH(font_options_destroy) EACH(font_options_set_antialias) \
    EACH(font_options_set_hint_metrics) EACH(font_options_set_hint_style) EACH(get_current_point) \
    EACH(image_surface_create) EACH(line_to) EACH(move_to) EACH(new_path) EACH(new_sub_path) \
    EACH(pdf_surface_create_for_stream) EACH(pdf_surface_set_metadata) EACH(restore) EACH(rotate) EACH(save) \
    EACH(scale) EACH(set_dash) EACH(set_line_cap) EACH(set_line_join) EACH(set_line_width) \
    EACH(set_source_rgb) EACH(show_page) EACH(status) EACH(status_to_string) EACH(stroke_preserve) \
    EACH(surface_destroy) EACH(surface_finish) EACH(surface_status) EACH(surface_write_to_png_stream) \
    EACH(svg_surface_create_for_stream) EACH(svg_surface_set_document_unit) EACH(translate) \
    EACH(image_surface_get_data) EACH(paint) EACH(set_source_surface) EACH(surface_mark_dirty)

#define PANGO_FUNCTIONS(EACH) \
    EACH(attr_font_features_new) EACH(attr_list_insert) EACH(attr_list_new) EACH(attr_list_unref) \
    EACH(cairo_context_set_font_options) EACH(cairo_font_map_get_default) EACH(cairo_show_layout) \
    EACH(context_set_round_glyph_positions) EACH(font_description_free) EACH(font_description_from_string) \
    EACH(font_description_set_absolute_size) EACH(font_map_create_context) EACH(layout_get_extents) \
    EACH(layout_get_unknown_glyphs_count) EACH(layout_new) EACH(layout_set_alignment) \
    EACH(layout_set_attributes) EACH(layout_set_font_description) EACH(layout_set_text) \
    EACH(layout_set_width) EACH(layout_set_wrap) EACH(layout_get_line_count)

#define GOBJECT_FUNCTIONS(EACH) EACH(unref)

#define RSVG_FUNCTIONS(EACH) EACH(handle_new_from_file) EACH(handle_render_document)

#define PIXBUF_FUNCTIONS(EACH) \
    EACH(add_alpha) EACH(apply_embedded_orientation) EACH(get_file_info) EACH(get_height) EACH(get_rowstride) \
    EACH(get_width) EACH(new_from_file_at_size) EACH(read_pixels)

#define QPDF_FUNCTIONS(EACH) \
    EACH(cleanup) EACH(get_buffer) EACH(get_buffer_length) EACH(get_error) EACH(get_error_full_text) \
    EACH(get_num_pages) EACH(get_page_n) EACH(init) EACH(init_write_memory) EACH(oh_append_item) \
    EACH(oh_get_key) EACH(oh_new_array) EACH(oh_new_real_from_double) EACH(oh_replace_key) EACH(read_memory) \
    EACH(silence_errors) EACH(write)

#define CAIRO_MEMBER(name) __typeof__(cairo_##name) *(name);
#define PANGO_MEMBER(name) __typeof__(pango_##name) *(name);
#define GOBJECT_MEMBER(name) __typeof__(g_object_##name) *(name);
#define RSVG_MEMBER(name) __typeof__(rsvg_##name) *(name);
#define PIXBUF_MEMBER(name) __typeof__(gdk_pixbuf_##name) *(name);
#define QPDF_MEMBER(name) __typeof__(qpdf_##name) *(name);

typedef struct { CAIRO_FUNCTIONS(CAIRO_MEMBER) } Cairo;
typedef struct { PANGO_FUNCTIONS(PANGO_MEMBER) } Pango;
typedef struct { GOBJECT_FUNCTIONS(GOBJECT_MEMBER) } Gobject;
typedef struct { RSVG_FUNCTIONS(RSVG_MEMBER) } Rsvg;
typedef struct { PIXBUF_FUNCTIONS(PIXBUF_MEMBER) } Pixbuf;
typedef struct { QPDF_FUNCTIONS(QPDF_MEMBER) } Qpdf;
/* clang-format on */

extern const Cairo *const cairo;
extern const Pango *const pango;
extern const Gobject *const gobject;
extern const Rsvg *const rsvg;
extern const Pixbuf *const pixbuf;
extern const Qpdf *const qpdf;

typedef enum {
    LIBRARY_DRAWING,  /* cairo, pango and gobject */
    LIBRARY_PICTURES, /* rsvg and pixbuf */
    LIBRARY_PDF,      /* qpdf */
} Library;

/* Any thread may call it, any number of times. The libraries stay loaded. */
bool libraries_load(Library library, Error *error);
