#include "games/cantwin/print/deck_rules.h"

#include "base/memory.h"
#include "print/label.h"
#include "print/leaflet.h"
#include "print/shapes.h"

static const Section SECTIONS[] = {
    {"The loot", "A loot card has a number and a rule. The rule names other cards that can't win, never its "
                 "own.* A gun has neither. The two facing cards are only decoration."},
    {"Set-up", "With 3 or 4 players use one gun; with more, both. Shuffle, and deal out all the cards: at "
               "least 2 each.* Whoever has more cards than the shortest hand discards one, chosen in "
               "secret.*"},
    {"1. Pick", "Everybody picks a card in secret. Reveal them all together."},
    {"2. Guns", "Whoever revealed a gun shoots a loot card that another player just revealed,* or holds "
                "fire. Discard the gun and the shot card, whose rule does nothing.* Two guns choose in "
                "secret and fire together.*"},
    {"3. Knock-outs", "All at once, discard each card just revealed that is named by the rule of another "
                      "card just revealed. Cards can knock each other out. Rules from earlier turns knock "
                      "out nothing, and cards from earlier turns are safe.*"},
    {"4. Stack", "If your card survived, lay it on your stack so that it covers the number below and leaves "
                 "the rule showing. Play turns until the hands are empty."},
    {"The end", "Your number is the top of your stack. It can't win if the rule of any other card in any "
                "stack names it, your own buried cards included. If your last card was a gun you lose, "
                "though your stack stays in play.* The highest number that can win, wins; equal numbers "
                "share.* Often nobody wins."},
    {"Highest, lowest", "In a turn, judge these among the loot cards in step 3; at the end, among the tops "
                        "of all stacks. The rule's own card counts in finding the extreme.*"},
};

static const char CREDIT[] =
    "* Our ruling, where the rulebook is silent.\n"
    "You Can't Win is a game by Talen Lee. This edition, printed with Divvy, is unofficial. Its art and its "
    "shipped deck are our own design, not the cards of the published game.";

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
        .subtitle = "Split the loot after a heist. For 3 to 10 players,* best with 4 to 7.",
        .drawing = "crown",
        .sections = SECTIONS,
        .section_count = COUNT_OF(SECTIONS),
        .figure_height = FIGURE_FACE + FIGURE_CARDS * FIGURE_BAND,
        .credit = CREDIT,
    };
    draw_stack(canvas, leaflet_draw(canvas, &leaflet));
    canvas_end_page(canvas);
}
