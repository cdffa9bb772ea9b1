/* The PDFs of a whole deck: to print at home, and for a print shop. */
#include "games/cantwin/print/card.h"
#include "games/cantwin/print/deck_rules.h"
#include "games/cantwin/words/paper.h"
#include "print/grid.h"
#include "print/shapes.h"

#include "base/memory.h"

/* What the box holds besides the loot. */
static const Face EXTRAS[] = {FACE_GUN, FACE_GUN, FACE_FACING_RIGHT, FACE_FACING_LEFT};

static Face face_at(const Deck *deck, int index)
{
    return index < deck->loot.count ? index + 1 : EXTRAS[index - deck->loot.count];
}

static void draw_fronts(Canvas *canvas, const Deck *deck, const Grid *grid, const ArtFiles *art, int first,
                        int count)
{
    for (int i = 0; i < count; i++) {
        grid_enter(canvas, grid, grid_front(grid, i));
        card_draw(canvas, deck, art, face_at(deck, first + i), grid->bleed);
        /* A line for scissors. A bleed is there so that no such line can be left on a card. */
        if (grid->bleed == 0)
            shape_frame(canvas, (Box){0, 0, CARD_WIDTH, CARD_HEIGHT}, 0, paint("steel"), 0.1);
        canvas_leave(canvas);
    }
    grid_draw_crop_marks(canvas, grid);
    grid_draw_ruler(canvas, grid, paper_words(canvas->plan.language, false)->ruler);
    canvas_end_page(canvas);
}

static void draw_backs(Canvas *canvas, const Deck *deck, const Grid *grid, const DeckPrint *print, int count)
{
    canvas_enter(canvas, print->offset_right, print->offset_down, 0, 1);
    for (int i = 0; i < count; i++) {
        grid_enter(canvas, grid, grid_back(grid, i, print->flip));
        card_draw(canvas, deck, NULL, FACE_BACK, grid->bleed);
        canvas_leave(canvas);
    }
    grid_draw_crop_marks(canvas, grid);
    canvas_leave(canvas);
    canvas_end_page(canvas);
}

bool print_deck(const Deck *deck, const DeckPrint *print, Text *file, Error *error)
{
    Canvas canvas;
    CanvasPlan plan = {.size = paper_size(print->paper),
                       .title = "You Can't Win",
                       .low_ink = print->low_ink,
                       .language = print->language};
    if (!canvas_open(&canvas, &plan, error))
        return false;
    Grid grid = grid_for(print->paper, print->bleed);
    int total = deck->loot.count + COUNT_OF(EXTRAS), capacity = grid_capacity(&grid);
    for (int first = 0; first < total; first += capacity) {
        int count = total - first < capacity ? total - first : capacity;
        draw_fronts(&canvas, deck, &grid, print->art, first, count);
        if (!print->no_backs)
            draw_backs(&canvas, deck, &grid, print, count);
    }
    /* Last, so that every sheet's backs are on an even page. */
    deck_rules_draw(&canvas);
    return canvas_close(&canvas, file, error);
}

bool print_shop_pages(const Deck *deck, const DeckPrint *print, Text *file, Error *error)
{
    Canvas canvas;
    double bleed = print->bleed;
    CanvasPlan plan = {
        .size = {CARD_WIDTH + 2 * bleed, CARD_HEIGHT + 2 * bleed},
        .is_trimmed = true,
        .bleed = bleed,
        .title = "You Can't Win",
        .low_ink = print->low_ink,
        .language = print->language,
    };
    if (!canvas_open(&canvas, &plan, error))
        return false;
    int fronts = deck->loot.count + COUNT_OF(EXTRAS);
    for (int page = 0; page < fronts + !print->no_backs; page++) {
        canvas_enter(&canvas, bleed, bleed, 0, 1);
        card_draw(&canvas, deck, print->art, page < fronts ? face_at(deck, page) : FACE_BACK, bleed);
        canvas_leave(&canvas);
        canvas_end_page(&canvas);
    }
    return canvas_close(&canvas, file, error);
}
