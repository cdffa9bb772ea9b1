/* Cards as pictures with no paper around them: one alone, or all in a sheet. */
#include "games/cantwin/print/card.h"

#include <math.h>

/* Each cell gets a whole number of pixels, since tabletop programs cut a sheet by dividing its size. */
static bool open_cells(Canvas *canvas, const PicturePrint *print, Size cell, int columns, int rows,
                       Error *error)
{
    double dots = print->dots_per_inch / 25.4;
    CanvasPlan plan = {
        .format = print->format,
        .size = {columns * cell.width, rows * cell.height},
        .pixels_across = columns * (int)lround(cell.width * dots),
        .pixels_down = rows * (int)lround(cell.height * dots),
        .dots_per_inch = print->dots_per_inch,
        .is_trimmed = print->bleed > 0,
        .bleed = print->bleed,
        .language = print->language,
        .title = "You Can't Win",
        .low_ink = print->low_ink,
    };
    return canvas_open(canvas, &plan, error);
}

static void draw_at(Canvas *canvas, const Deck *deck, const ArtFiles *art, Face face, double x, double y,
                    double bleed)
{
    canvas_enter(canvas, x, y, 0, 1);
    card_draw(canvas, deck, art, face, bleed);
    canvas_leave(canvas);
}

bool print_card(const Deck *deck, Face face, const PicturePrint *print, Text *file, Error *error)
{
    Canvas canvas;
    double bleed = print->bleed;
    if (!open_cells(&canvas, print, (Size){CARD_WIDTH + 2 * bleed, CARD_HEIGHT + 2 * bleed}, 1, 1, error))
        return false;
    draw_at(&canvas, deck, print->art, face, bleed, bleed, bleed);
    return canvas_close(&canvas, file, error);
}

bool print_tabletop_sheet(const Deck *deck, const PicturePrint *print, Text *file, Error *error)
{
    Canvas canvas;
    TabletopSheet sheet = tabletop_sheet(deck);
    if (!open_cells(&canvas, print, (Size){CARD_WIDTH, CARD_HEIGHT}, sheet.columns, sheet.rows, error))
        return false;
    for (int cell = 0; cell < sheet.columns * sheet.rows; cell++) {
        Face face = cell < deck->loot.count ? cell + 1 : cell < sheet.cards ? FACE_GUN : FACE_BACK;
        int column = cell % sheet.columns, row = cell / sheet.columns;
        draw_at(&canvas, deck, print->art, face, column * CARD_WIDTH, row * CARD_HEIGHT, 0);
    }
    return canvas_close(&canvas, file, error);
}
