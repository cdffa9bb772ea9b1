#include "print/label.h"

#include <math.h>

/* 6 points. */
static const double LEAST_SIZE = 2.12;
static const double SHRINK_STEP = 0.92;
/* Accents and italics may stand this far outside their box, which always has more room around it. */
static const double OVERHANG = 0.8;

/* Text is set this much larger and drawn scaled down, since fonts are coarse at sizes of a few units. */
enum { ENLARGEMENT = 16, UNITS_IN_A_MILLIMETRE = ENLARGEMENT * PANGO_SCALE };

/* For a letter that these lack, pango takes any installed font that has it. */
static const char *const FONT_NAMES[] = {
    [FONT_BODY] = "DejaVu Sans,sans-serif",
    [FONT_STRONG] = "DejaVu Sans,sans-serif Bold",
    [FONT_DISPLAY] = "DejaVu Serif,serif Bold",
    [FONT_ITALIC] = "DejaVu Serif,serif Italic",
};

typedef struct {
    PangoLayout *layout;
    Box ink, lines;
} Setting;

static Box in_millimetres(PangoRectangle units)
{
    double unit = 1.0 / UNITS_IN_A_MILLIMETRE;
    return (Box){units.x * unit, units.y * unit, units.width * unit, units.height * unit};
}

static void measure(Setting *setting)
{
    PangoRectangle ink, lines;
    pango->layout_get_extents(setting->layout, &ink, &lines);
    setting->ink = in_millimetres(ink);
    setting->lines = in_millimetres(lines);
}

static void set_at_size(Setting *setting, Font font, double size)
{
    PangoFontDescription *description = pango->font_description_from_string(FONT_NAMES[font]);
    pango->font_description_set_absolute_size(description, size * UNITS_IN_A_MILLIMETRE);
    pango->layout_set_font_description(setting->layout, description);
    pango->font_description_free(description);
    measure(setting);
}

static void set_width(Setting *setting, double width)
{
    pango->layout_set_width(setting->layout, (int)(width * UNITS_IN_A_MILLIMETRE));
}

/* With "fi" as one glyph, a search of the PDF would miss "fire". */
static void keep_letters_apart(PangoLayout *layout)
{
    PangoAttrList *attributes = pango->attr_list_new();
    pango->attr_list_insert(attributes, pango->attr_font_features_new("liga=0"));
    pango->layout_set_attributes(layout, attributes);
    pango->attr_list_unref(attributes);
}

static Setting set_text(Canvas *canvas, const char *text, Style style, double width)
{
    Setting setting = {.layout = pango->layout_new(canvas->fonts)};
    pango->layout_set_text(setting.layout, text, -1);
    pango->layout_set_alignment(setting.layout, style.flush_left ? PANGO_ALIGN_LEFT : PANGO_ALIGN_CENTER);
    keep_letters_apart(setting.layout);
    set_width(&setting, width);
    set_at_size(&setting, style.font, style.size);
    return setting;
}

static double top_in(const Setting *setting, Box box)
{
    return (box.height - setting->lines.height) / 2;
}

static bool fits(const Setting *setting, Box box)
{
    const double rounding = 0.01;
    Box ink = setting->ink;
    ink.y += top_in(setting, box);
    return setting->lines.width <= box.width + rounding && setting->lines.height <= box.height + rounding &&
           ink.x >= -OVERHANG && ink.x + ink.width <= box.width + OVERHANG && ink.y >= -OVERHANG &&
           ink.y + ink.height <= box.height + OVERHANG;
}

static bool shrink_to_fit(Setting *setting, Style style, Box box)
{
    double size = style.size;
    while (!fits(setting, box)) {
        if (size <= LEAST_SIZE)
            return false;
        size = fmax(size * SHRINK_STEP, LEAST_SIZE);
        set_at_size(setting, style.font, size);
    }
    return true;
}

/* Narrows centred text for as long as that adds no line, so that the last line is not a lone word. */
static void even_out_lines(Setting *setting, Box *box)
{
    const double step = 2;
    double height = setting->lines.height;
    while (box->width > 2 * step) {
        Box narrower = {box->x + step / 2, box->y, box->width - step, box->height};
        set_width(setting, narrower.width);
        measure(setting);
        if (setting->lines.height > height || !fits(setting, narrower))
            break;
        *box = narrower;
    }
    set_width(setting, box->width);
    measure(setting);
}

/* A word is broken only when it is too wide even at the least size. */
static bool fit(Setting *setting, Style style, Box *box)
{
    if (shrink_to_fit(setting, style, *box)) {
        if (!style.flush_left && pango->layout_get_line_count(setting->layout) > 1)
            even_out_lines(setting, box);
        return true;
    }
    pango->layout_set_wrap(setting->layout, PANGO_WRAP_WORD_CHAR);
    set_at_size(setting, style.font, style.size);
    return shrink_to_fit(setting, style, *box);
}

static bool prepare(Setting *setting, Style style, Box *box, Error *error)
{
    bool lacks_letters = pango->layout_get_unknown_glyphs_count(setting->layout) > 0;
    if (lacks_letters && !style.what)
        return fail(error, "no_printing", "printing needs fonts (on Debian: apt install fonts-dejavu-core)");
    if (lacks_letters)
        return fail(error, "no_font",
                    "%s has a character that no installed font can print; change it, or install a font that "
                    "has it (on Debian: fonts-noto-core, fonts-noto-cjk or fonts-noto-color-emoji)",
                    style.what);
    if (!fit(setting, style, box))
        return fail(error, "text_too_long", "%s does not fit on the card at a legible size; shorten it",
                    style.what ? style.what : "the text");
    return true;
}

Box label_draw(Canvas *canvas, const char *text, Style style, Box box)
{
    if (canvas_has_failed(canvas))
        return box;
    Setting setting = set_text(canvas, text, style, box.width);
    bool printable = prepare(&setting, style, &box, &canvas->failure);
    double top = box.y + top_in(&setting, box);
    if (printable) {
        canvas_enter(canvas, box.x, top, 0, 1.0 / ENLARGEMENT);
        canvas_set_colour(canvas, style.colour);
        pango->cairo_show_layout(canvas->pen, setting.layout);
        cairo->new_path(canvas->pen);
        canvas_leave(canvas);
    }
    gobject->unref(setting.layout);
    return (Box){box.x + setting.ink.x, top + setting.ink.y, setting.ink.width, setting.ink.height};
}

double label_height(Canvas *canvas, const char *text, Style style, double width)
{
    Setting setting = set_text(canvas, text, style, width);
    gobject->unref(setting.layout);
    return setting.lines.height;
}
