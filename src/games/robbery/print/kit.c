#include "games/robbery/print/kit.h"

#include "print/label.h"
#include "print/shapes.h"

static const double HEADING_HEIGHT = 8, INSTRUCTIONS_HEIGHT = 13;

const PaperWords *kit_words(const KitPrint *kit)
{
    return paper_words(kit->language, kit->gentle);
}

void kit_enter_piece(Canvas *canvas, const Cutouts *cutouts, int index)
{
    Size page = canvas->plan.size, piece = cutouts->piece;
    double width = cutouts->columns * piece.width, above = HEADING_HEIGHT + INSTRUCTIONS_HEIGHT;
    double left = (page.width - width) / 2, top = (page.height - cutouts->rows * piece.height - above) / 2;
    int place = index % (cutouts->columns * cutouts->rows);
    if (place == 0) {
        if (index > 0)
            canvas_end_page(canvas);
        label_draw(canvas, cutouts->heading, (Style){FONT_DISPLAY, 6, paint("ink"), .flush_left = true},
                   (Box){left, top, width, HEADING_HEIGHT});
        label_draw(canvas, cutouts->instructions, (Style){FONT_BODY, 3.2, paint("ink"), .flush_left = true},
                   (Box){left, top + HEADING_HEIGHT, width, INSTRUCTIONS_HEIGHT - 1});
    }
    int column = place % cutouts->columns, row = place / cutouts->columns;
    canvas_enter(canvas, left + column * piece.width, top + above + row * piece.height, 0, 1);
    shape_frame(canvas, (Box){0, 0, piece.width, piece.height}, 0, paint("ink"), 0.2);
}
