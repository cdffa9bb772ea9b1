/* Play money that adds up to the pot. Every stake can be paid in it exactly, and it holds enough small
 * notes to split the pot in any way. */
#include "games/robbery/print/kit.h"

#include "base/memory.h"
#include "print/label.h"
#include "print/shapes.h"

#include <stdio.h>
#include <string.h>

static const Size NOTE = {62, 29};
static const char *const TINTS[] = {"mint", "ice", "cream", "pink"};

static void draw_note(Canvas *canvas, int value, Colour tint, const char *mark)
{
    char digits[16];
    snprintf(digits, sizeof digits, "%d", value);
    Box face = box_inset((Box){0, 0, NOTE.width, NOTE.height}, 2);
    if (!canvas->plan.low_ink)
        shape_fill(canvas, face, 1.5, tint);
    shape_frame(canvas, face, 1.5, paint("green"), 0.6);
    shape_frame(canvas, box_inset(face, 1.2), 0.6, paint("green"), 0.2);
    shape_drawing(canvas, art_drawing("heads"), 14, NOTE.height / 2, 18);
    label_draw(canvas, digits, (Style){FONT_DISPLAY, 12, paint("ink")}, (Box){24, 4.5, 33, 15});
    label_draw(canvas, mark, (Style){FONT_STRONG, 2.4, paint("ink")}, (Box){24, 20, 33, 4});
}

/* Takes notes of `value` out of what the sources still owe, until each owes a multiple of the next note,
 * `ratio` times larger. Then takes more, since each player's share may need `ratio` - 1 of them. */
static int take_notes(int owed[MOST_SEATS + 1], int players, int64_t value, int ratio)
{
    int64_t next = value * ratio, count = 0;
    for (int source = 0; source <= players; source++) {
        count += owed[source] % next / value;
        owed[source] -= (int)(owed[source] % next);
    }
    while (count < players * (ratio - 1)) {
        int *largest = owed;
        for (int source = 1; source <= players; source++)
            if (owed[source] > *largest)
                largest = &owed[source];
        if (*largest == 0)
            break;
        *largest -= (int)next;
        count += ratio;
    }
    return (int)count;
}

void kit_draw_money(Canvas *canvas, const KitPrint *kit)
{
    Cutouts cutouts = {
        .heading = kit_words(kit)->money,
        .instructions = kit_words(kit)->cutting,
        .piece = NOTE,
        .columns = 3,
        .rows = 8,
    };
    int owed[MOST_SEATS + 1];
    memcpy(owed, kit->options.stakes, sizeof owed);
    owed[0] = kit->options.bank;

    int index = 0;
    int64_t value = 1;
    for (int step = 0; value <= ROBBERY_MOST_POT; step++) {
        int ratio = step % 2 ? 2 : 5; /* 1, 5, 10, 50, 100... */
        for (int left = take_notes(owed, kit->players, value, ratio); left > 0; left--) {
            kit_enter_piece(canvas, &cutouts, index++);
            draw_note(canvas, (int)value, paint(TINTS[step % COUNT_OF(TINTS)]), kit_words(kit)->play_money);
            canvas_leave(canvas);
        }
        value *= ratio;
    }
    canvas_end_page(canvas);
}
