#include "games/cantwin/print/deck_rules.h"

#include "games/cantwin/words/paper.h"
#include "print/label.h"
#include "print/leaflet.h"
#include "print/shapes.h"

enum { FIGURE_WIDTH = 26, FIGURE_FACE = 20, FIGURE_BAND = 7, FIGURE_CARDS = 3 };

static void draw_stack(Canvas *canvas, const PaperWords *words, Box figure)
{
    Box face = {figure.x, figure.y, FIGURE_WIDTH, FIGURE_FACE};
    label_draw(canvas, "14", (Style){FONT_DISPLAY, 11, paint("ink")}, face);
    for (int card = 0; card < FIGURE_CARDS; card++) {
        Box band = {figure.x, figure.y + FIGURE_FACE + card * FIGURE_BAND, FIGURE_WIDTH, FIGURE_BAND};
        shape_fill(canvas, band, 0, paint("cream"));
        shape_frame(canvas, band, 0, paint("ink"), 0.3);
        label_draw(canvas, card ? words->older_rule : words->its_rule, (Style){FONT_STRONG, 3, paint("ink")},
                   band);
    }
    shape_frame(canvas, face, 0, paint("ink"), 0.3);
    const double indent = 37;
    label_draw(canvas, words->stack, (Style){FONT_DISPLAY, 3.8, paint("night"), .flush_left = true},
               (Box){figure.x + indent, figure.y, figure.width - indent, figure.height});
}

void deck_rules_draw(Canvas *canvas)
{
    const PaperWords *words = paper_words(canvas->plan.language, false);
    Text footnote = {0};
    text_addf(&footnote, "%s\n%s %s", words->ruling, words->credit, words->unofficial);
    Leaflet leaflet = {
        .title = "You Can't Win",
        .subtitle = words->subtitle,
        .drawing = "crown",
        .rules = {words->rules},
        .figure_height = FIGURE_FACE + FIGURE_CARDS * FIGURE_BAND,
        .credit = footnote.bytes,
    };
    draw_stack(canvas, words, leaflet_draw(canvas, &leaflet));
    canvas_end_page(canvas);
    text_free(&footnote);
}
