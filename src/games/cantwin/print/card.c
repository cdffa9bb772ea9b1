#include "games/cantwin/print/card.h"

#include "base/words.h"
#include "deck/picture.h"
#include "games/cantwin/words/paper.h"
#include "print/artwork.h"
#include "print/label.h"
#include "print/shapes.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* The rule stands in a band along the bottom. The next card of a stack lies just above it, and so covers
 * the number. */
enum { CARD_BAND = 22 };
/* So many characters share a line with "can't win". */
enum { SHORT_RULE = 8 };

static const Box WHOLE = {0, 0, CARD_WIDTH, CARD_HEIGHT};
static const Box NUMBER = {4.5, 1.5, 54, 17.5};
static const Box NAME = {4, 54.7, 55, 10.4};
static const Box PICTURE = {5, 19.3, 53, 35};
static const double MOTIF_RISE = 0.5, FLAVOUR_HEIGHT = 19;
static const Box RULE = {4, CARD_HEIGHT - CARD_BAND + 1.5, 55, CARD_BAND - 4};
static const double MIDDLE = CARD_WIDTH / 2.0;

static void draw_ground(Canvas *canvas, const char *colour, double bleed)
{
    shape_fill(canvas, box_inset(WHOLE, -bleed), 0, canvas->plan.low_ink ? WHITE : paint(colour));
}

static void draw_name(Canvas *canvas, const char *name, double size, Box box)
{
    label_draw(canvas, name, (Style){FONT_DISPLAY, size, paint("ink"), .what = "the name"}, box);
}

static void draw_band(Canvas *canvas, const char *text, const char *colour, double bleed)
{
    bool low_ink = canvas->plan.low_ink;
    Box band = {-bleed, CARD_HEIGHT - CARD_BAND, CARD_WIDTH + 2 * bleed, CARD_BAND + bleed};
    if (low_ink)
        band.height = 0.4;
    shape_fill(canvas, band, 0, paint(colour));
    label_draw(canvas, text, (Style){FONT_STRONG, 4.6, paint(low_ink ? "ink" : "paper"), .what = "the rule"},
               RULE);
}

/* 6 and 9, but also 68 or 906: whatever a player across the table could take for another number. */
static bool misreads_upside_down(const char *digits)
{
    size_t length = strlen(digits);
    return strspn(digits, "0689") == length && strpbrk(digits, "69") && digits[length - 1] != '0';
}

static void draw_number(Canvas *canvas, int number)
{
    char digits[16];
    snprintf(digits, sizeof digits, "%d", number);
    Style style = {FONT_DISPLAY, number < 100 ? 15 : 12, paint("ink"), .flush_left = true};
    Box ink = label_draw(canvas, digits, style, NUMBER);
    if (misreads_upside_down(digits))
        shape_fill(canvas, (Box){ink.x, ink.y + ink.height + 1, ink.width, 1.2}, 0.6, paint("ink"));
}

/* Past one line the closing stands alone, so that no line says "3 can't win" of "Multiples of 3". */
static void word_rule(const char *typed, Text *sentence)
{
    Rule rule;
    if (rule_parse(typed, &rule, &(Error){0}))
        rule_caption(&rule, typed, sentence);
    const char *closing = word_find(text_string(sentence), " can");
    if (closing && closing - sentence->bytes > SHORT_RULE && strlen(closing) <= strlen(" can’t win."))
        sentence->bytes[closing - sentence->bytes] = '\n';
}

/* The picture, the name and the flavour. With no picture, the name takes its place. */
static void draw_middle(Canvas *canvas, const CardText *card, const char *file)
{
    const char *motif = picture_motif(card);
    Box picture = PICTURE, name = NAME;
    if (*card->flavour) {
        Style style = {FONT_ITALIC, 2.8, paint("night"), .what = "the flavour"};
        double height = fmin(label_height(canvas, card->flavour, style, NAME.width), FLAVOUR_HEIGHT);
        picture.height -= height;
        name.y -= height;
        label_draw(canvas, card->flavour, style,
                   (Box){NAME.x, name.y + name.height - 0.5, NAME.width, height});
    }
    if (file)
        artwork_draw(canvas, file, picture);
    else if (motif)
        shape_drawing(canvas, art_drawing(motif), MIDDLE, picture.y + picture.height / 2 - MOTIF_RISE,
                      picture.height);
    if (file || motif)
        draw_name(canvas, card->name, 4.4, name);
    else
        draw_name(canvas, card->name, 7,
                  (Box){name.x, picture.y, name.width, name.y + name.height - picture.y});
}

static void draw_loot(Canvas *canvas, const Deck *deck, Card card, const char *file, double bleed)
{
    const CardText *text = &deck->cards[card];
    Text words = {0};
    draw_ground(canvas, "paper", bleed);
    draw_number(canvas, text->number);
    draw_middle(canvas, text, file);
    if (*text->text)
        text_add(&words, text->text);
    else
        word_rule(text->rule, &words);
    draw_band(canvas, text_string(&words), "night", bleed);
    if (canvas_has_failed(canvas) && strcmp(canvas->failure.code, "no_printing") != 0) {
        text_truncate(&words, 0);
        deck_tell_card(deck, card, &words);
        /* The cause must still fit in the message behind a name of any length. */
        error_locate(&canvas->failure, "card %.200s", text_string(&words));
    }
    text_free(&words);
}

static void draw_gun(Canvas *canvas, const PaperWords *words, double bleed)
{
    draw_ground(canvas, "paper", bleed);
    shape_drawing(canvas, art_drawing("gun"), MIDDLE, 30, 48);
    draw_name(canvas, words->gun, 4.4, NAME);
    draw_band(canvas, words->gun_rule, "red", bleed);
}

static void draw_facing(Canvas *canvas, const char *drawing, const char *words, double bleed)
{
    draw_ground(canvas, "paper", bleed);
    shape_frame(canvas, box_inset(WHOLE, 4), 2, paint("brass"), 0.7);
    shape_drawing(canvas, art_drawing(drawing), MIDDLE, 36, 48);
    label_draw(canvas, words, (Style){FONT_DISPLAY, 6, paint("ink")}, (Box){7, 63, 49, 18});
}

static void draw_back(Canvas *canvas, double bleed)
{
    draw_ground(canvas, "night", bleed);
    if (!canvas->plan.low_ink)
        shape_lattice(canvas, box_inset(WHOLE, 5.5), 6.5, paint("ink"), 0.5);
    shape_frame(canvas, box_inset(WHOLE, 4), 2, paint("brass"), 0.7);
    shape_frame(canvas, box_inset(WHOLE, 5.5), 0.8, paint("brass"), 0.25);
    shape_drawing(canvas, art_drawing("back"), MIDDLE, CARD_HEIGHT / 2.0, 38);
}

void card_draw(Canvas *canvas, const Deck *deck, const ArtFiles *art, Face face, double bleed)
{
    if (canvas_has_failed(canvas))
        return;
    const PaperWords *words = paper_words(canvas->plan.language, false);
    if (face == FACE_BACK)
        draw_back(canvas, bleed);
    else if (face == FACE_GUN)
        draw_gun(canvas, words, bleed);
    else if (face == FACE_FACING_RIGHT)
        draw_facing(canvas, "facing-right", words->facing_right, bleed);
    else if (face == FACE_FACING_LEFT)
        draw_facing(canvas, "facing-left", words->facing_left, bleed);
    else
        draw_loot(canvas, deck, (Card)face, art ? art->path[face] : NULL, bleed);
}
