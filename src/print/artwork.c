#include "print/artwork.h"

#include <math.h>
#include <string.h>
#include <strings.h>

/* More than 800 dots to the inch across a card. Larger pictures are scaled down, to keep a PDF small. */
enum { MOST_PIXELS_A_SIDE = 1800 };

static void refuse(Canvas *canvas, const char *path, const char *cause)
{
    error_set(&canvas->failure, "bad_picture", "its art, %.200s, can't be drawn: %s", path, cause);
}

static void draw_vectors(Canvas *canvas, const char *path, Box box)
{
    RsvgHandle *handle = rsvg->handle_new_from_file(path, NULL);
    RsvgRectangle viewport = {box.x, box.y, box.width, box.height};
    if (!handle || !rsvg->handle_render_document(handle, canvas->pen, &viewport, NULL))
        refuse(canvas, path, "it is damaged, or is no SVG");
    if (handle)
        gobject->unref(handle);
}

/* Upright, as a camera meant it, and with an alpha channel. */
static GdkPixbuf *load_pixels(Canvas *canvas, const char *path)
{
    int width = 0, height = 0;
    bool known = pixbuf->get_file_info(path, &width, &height);
    if (known && (double)width * height > ARTWORK_MOST_MEGAPIXELS * 1e6) {
        error_set(&canvas->failure, "bad_picture",
                  "its art, %.200s, has more than the limit of %d megapixels", path, ARTWORK_MOST_MEGAPIXELS);
        return NULL;
    }
    int side = width > MOST_PIXELS_A_SIDE || height > MOST_PIXELS_A_SIDE ? MOST_PIXELS_A_SIDE : -1;
    GdkPixbuf *stored = known ? pixbuf->new_from_file_at_size(path, side, side, NULL) : NULL;
    GdkPixbuf *upright = stored ? pixbuf->apply_embedded_orientation(stored) : NULL;
    GdkPixbuf *pixels = upright ? pixbuf->add_alpha(upright, false, 0, 0, 0) : NULL;
    if (stored)
        gobject->unref(stored);
    if (upright)
        gobject->unref(upright);
    if (!pixels)
        refuse(canvas, path, "it is damaged, or is no PNG or JPEG");
    return pixels;
}

/* cairo wants each colour multiplied by its alpha. */
static cairo_surface_t *surface_of(const GdkPixbuf *pixels, int width, int height)
{
    cairo_surface_t *surface = cairo->image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    uint32_t *to = (void *)cairo->image_surface_get_data(surface);
    for (int y = 0; to && y < height; y++) {
        const uint8_t *from = pixbuf->read_pixels(pixels) + (size_t)y * (size_t)pixbuf->get_rowstride(pixels);
        for (int x = 0; x < width; x++, from += 4) {
            uint32_t alpha = from[3];
            *to++ = alpha << 24 | from[0] * alpha / 255 << 16 | from[1] * alpha / 255 << 8 |
                    from[2] * alpha / 255;
        }
    }
    cairo->surface_mark_dirty(surface);
    return surface;
}

static void draw_pixels(Canvas *canvas, const char *path, Box box)
{
    GdkPixbuf *pixels = load_pixels(canvas, path);
    if (!pixels)
        return;
    int width = pixbuf->get_width(pixels), height = pixbuf->get_height(pixels);
    double scale = fmin(box.width / width, box.height / height);
    cairo_surface_t *surface = surface_of(pixels, width, height);
    canvas_enter(canvas, box.x + (box.width - scale * width) / 2, box.y + (box.height - scale * height) / 2,
                 0, scale);
    cairo->set_source_surface(canvas->pen, surface, 0, 0);
    cairo->paint(canvas->pen);
    canvas_leave(canvas);
    cairo->surface_destroy(surface);
    gobject->unref(pixels);
}

void artwork_draw(Canvas *canvas, const char *path, Box box)
{
    if (canvas_has_failed(canvas) || !libraries_load(LIBRARY_PICTURES, &canvas->failure))
        return;
    const char *ending = strrchr(path, '.');
    (ending && strcasecmp(ending, ".svg") == 0 ? draw_vectors : draw_pixels)(canvas, path, box);
}
