#include "games/robbery/print/kit.h"

bool print_kit(const KitPrint *kit, Text *file, Error *error)
{
    Canvas canvas;
    CanvasPlan plan = {.size = paper_size(kit->paper), .title = "The Robbery", .low_ink = kit->low_ink};
    if (!canvas_open(&canvas, &plan, error))
        return false;
    kit_draw_rules(&canvas, kit);
    kit_draw_slips(&canvas, kit, PILE_JOB);
    kit_draw_slips(&canvas, kit, PILE_WEAPON);
    kit_draw_money(&canvas, kit);
    kit_draw_questions(&canvas, kit);
    return canvas_close(&canvas, file, error);
}
