#include "games/cantwin/print/deck_rules.h"

#include "games/cantwin/words/rules.h"
#include "print/label.h"
#include "print/leaflet.h"
#include "print/shapes.h"

static const RulePoint RULES[] = {RULE_POINTS};

static const char FOOTNOTE[] = "* Our ruling, where the rulebook is silent.\n" CREDIT
                               " This edition, printed with Divvy, is unofficial. Its art and its shipped "
                               "deck are our own design, not the cards of the published game.";

enum { FIGURE_WIDTH = 26, FIGURE_FACE = 20, FIGURE_BAND = 7, FIGURE_CARDS = 3 };

static void draw_stack(Canvas *canvas, Box figure)
{
    Box face = {figure.x, figure.y, FIGURE_WIDTH, FIGURE_FACE};
    label_draw(canvas, "14", (Style){FONT_DISPLAY, 11, paint("ink")}, face);
    for (int card = 0; card < FIGURE_CARDS; card++) {
        Box band = {figure.x, figure.y + FIGURE_FACE + card * FIGURE_BAND, FIGURE_WIDTH, FIGURE_BAND};
        shape_fill(canvas, band, 0, paint("cream"));
        shape_frame(canvas, band, 0, paint("ink"), 0.3);
        label_draw(canvas, card ? "older rule" : "its rule", (Style){FONT_STRONG, 3, paint("ink")}, band);
    }
    shape_frame(canvas, face, 0, paint("ink"), 0.3);
    const double indent = 37;
    label_draw(canvas, "A stack of three cards.\nOnly the top number counts.\nAll three rules stay in force.",
               (Style){FONT_DISPLAY, 3.8, paint("night"), .flush_left = true},
               (Box){figure.x + indent, figure.y, figure.width - indent, figure.height});
}

void deck_rules_draw(Canvas *canvas)
{
    Leaflet leaflet = {
        .title = "You Can't Win",
        .subtitle = "Split the loot after a heist.",
        .drawing = "crown",
        .rules = {RULES},
        .figure_height = FIGURE_FACE + FIGURE_CARDS * FIGURE_BAND,
        .credit = FOOTNOTE,
    };
    draw_stack(canvas, leaflet_draw(canvas, &leaflet));
    canvas_end_page(canvas);
}
