/* A slip is printed on one side and folded in three like a letter, with the print outwards. Two covers,
 * alike for the whole pile, end up outside; their lattice keeps the light from showing the third panel. */
#include "games/robbery/print/kit.h"

#include "print/label.h"
#include "print/shapes.h"

#include <utf8proc.h>

/* The secret is narrower, so that it lies flat inside the fold. */
static const double COVER_WIDTH = 32, SECRET_WIDTH = 29, SLIP_HEIGHT = 38;

static void draw_cover(Canvas *canvas, double left, const char *mark, Colour colour)
{
    Box cover = box_inset((Box){left, 0, COVER_WIDTH, SLIP_HEIGHT}, 2);
    Box plate = {cover.x + 2, SLIP_HEIGHT / 2 - 3.5, cover.width - 4, 7};
    shape_lattice(canvas, cover, 2, colour, canvas->plan.low_ink ? 0.15 : 0.45);
    shape_frame(canvas, cover, 0, colour, 0.5);
    shape_fill(canvas, plate, 1, WHITE);
    shape_frame(canvas, plate, 1, colour, 0.5);
    label_draw(canvas, mark, (Style){FONT_STRONG, 4, colour}, box_inset(plate, 1));
    shape_dashed_line(canvas, (Box){left + COVER_WIDTH, 0, 0, SLIP_HEIGHT}, paint("steel"), 0.2);
}

static void add_capitalised(Text *out, const char *word)
{
    utf8proc_int32_t first = 0;
    utf8proc_uint8_t capital[4];
    word += utf8proc_iterate((const utf8proc_uint8_t *)word, -1, &first);
    text_add_bytes(out, capital, (size_t)utf8proc_encode_char(utf8proc_toupper(first), capital));
    text_add(out, word);
}

static const char *drawing_of(Slip slip, bool gentle)
{
    return gentle && slip == SLIP_GUN ? "soaker" : gentle && slip == SLIP_KNIFE ? "pie" : SLIP_WORDS[slip];
}

static void draw_secret(Canvas *canvas, const KitPrint *kit, Slip slip)
{
    const PaperWords *words = kit_words(kit);
    const char *const names[] = {[SLIP_SUCCESS] = words->success,
                                 [SLIP_FAILURE] = words->failure,
                                 [SLIP_GUN] = words->gun,
                                 [SLIP_KNIFE] = words->knife,
                                 [SLIP_NOTHING] = words->nothing};
    Text name = {0};
    add_capitalised(&name, names[slip]);
    Box panel = {2 * COVER_WIDTH, 0, SECRET_WIDTH, SLIP_HEIGHT};
    shape_drawing(canvas, art_drawing(drawing_of(slip, kit->gentle)), panel.x + panel.width / 2, 15, 20);
    label_draw(canvas, text_string(&name), (Style){FONT_DISPLAY, 3.8, paint("ink")},
               (Box){panel.x + 2, 26, panel.width - 4, 9});
    text_free(&name);
}

void kit_draw_slips(Canvas *canvas, const KitPrint *kit, Pile pile)
{
    const PaperWords *words = kit_words(kit);
    const char *mark = pile == PILE_JOB ? words->job_mark : words->weapon_mark;
    Colour colour = paint(pile == PILE_JOB ? "night" : "red");
    Cutouts cutouts = {
        .heading = pile == PILE_JOB ? words->job_slips : words->weapon_slips,
        .instructions = words->folding,
        .piece = {2 * COVER_WIDTH + SECRET_WIDTH, SLIP_HEIGHT},
        .columns = 2,
        .rows = 6,
    };
    int index = 0;
    for (Slip slip = SLIP_SUCCESS; slip <= SLIP_NOTHING; slip++) {
        int count = pile_of(slip) == pile ? robbery_slips_in_pile(&kit->options, slip) : 0;
        for (int i = 0; i < count; i++) {
            kit_enter_piece(canvas, &cutouts, index++);
            draw_cover(canvas, 0, mark, colour);
            draw_cover(canvas, COVER_WIDTH, mark, colour);
            draw_secret(canvas, kit, slip);
            canvas_leave(canvas);
        }
    }
    canvas_end_page(canvas);
}
