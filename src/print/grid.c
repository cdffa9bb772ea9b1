#include "print/grid.h"

#include "print/label.h"
#include "print/shapes.h"

/* Home printers leave 4 to 6.4 mm blank. The ruler needs one pair of margins to be wider. */
static const double LEAST_MARGIN = 7, RULER_MARGIN = 10.5;
static const double MARK_GAP = 0.5, MARK_LENGTH = 3, HAIRLINE = 0.15;
enum { RULER_LENGTH = 100, RULER_CAPTION = 72 };

static Grid fit_cells(Size page, double bleed, bool sideways, Size margins)
{
    Grid grid = {.page = page, .bleed = bleed, .sideways = sideways};
    grid.cell = (Size){(sideways ? CARD_HEIGHT : CARD_WIDTH) + 2 * bleed,
                       (sideways ? CARD_WIDTH : CARD_HEIGHT) + 2 * bleed};
    grid.columns = (int)((page.width - 2 * margins.width) / grid.cell.width);
    grid.rows = (int)((page.height - 2 * margins.height) / grid.cell.height);
    double width = grid.columns * grid.cell.width, height = grid.rows * grid.cell.height;
    grid.block = (Box){(page.width - width) / 2, (page.height - height) / 2, width, height};
    return grid;
}

Grid grid_for(Paper paper, double bleed)
{
    const Size margins[] = {{LEAST_MARGIN, RULER_MARGIN}, {RULER_MARGIN, LEAST_MARGIN}};
    Grid best = {0};
    for (int sideways = 0; sideways <= 1; sideways++) {
        for (int i = 0; i < 2; i++) {
            Grid grid = fit_cells(paper_size(paper), bleed, sideways, margins[i]);
            if (grid_capacity(&grid) > grid_capacity(&best))
                best = grid;
        }
    }
    return best;
}

GridCell grid_front(const Grid *grid, int index)
{
    return (GridCell){index % grid->columns, index / grid->columns, grid->sideways};
}

GridCell grid_back(const Grid *grid, int index, FlipEdge flip)
{
    GridCell place = grid_front(grid, index);
    if (flip == FLIP_LONG_EDGE)
        place.column = grid->columns - 1 - place.column;
    else
        place.row = grid->rows - 1 - place.row;
    /* When the sheet turns about a card's short side, the back must stand on its head to match. */
    if (grid->sideways == (flip == FLIP_LONG_EDGE))
        place.quarter_turns += 2;
    return place;
}

void grid_enter(Canvas *canvas, const Grid *grid, GridCell place)
{
    canvas_enter(canvas, grid->block.x + (place.column + 0.5) * grid->cell.width,
                 grid->block.y + (place.row + 0.5) * grid->cell.height, place.quarter_turns, 1);
    cairo->translate(canvas->pen, -CARD_WIDTH / 2.0, -CARD_HEIGHT / 2.0);
}

/* Two cuts for each cell, which coincide with their neighbours' when there is no bleed. */
static double cut_at(int cut, double cell, double bleed)
{
    int cells_before = (cut + 1) / 2;
    return cells_before * cell + (cut % 2 ? -bleed : bleed);
}

void grid_draw_crop_marks(Canvas *canvas, const Grid *grid)
{
    Box around = box_inset(grid->block, -MARK_GAP);
    for (int cut = 0; cut < 2 * grid->columns; cut++) {
        double x = grid->block.x + cut_at(cut, grid->cell.width, grid->bleed);
        shape_line(canvas, (Box){x, around.y, 0, -MARK_LENGTH}, paint("ink"), HAIRLINE);
        shape_line(canvas, (Box){x, around.y + around.height, 0, MARK_LENGTH}, paint("ink"), HAIRLINE);
    }
    for (int cut = 0; cut < 2 * grid->rows; cut++) {
        double y = grid->block.y + cut_at(cut, grid->cell.height, grid->bleed);
        shape_line(canvas, (Box){around.x, y, -MARK_LENGTH, 0}, paint("ink"), HAIRLINE);
        shape_line(canvas, (Box){around.x + around.width, y, MARK_LENGTH, 0}, paint("ink"), HAIRLINE);
    }
}

/* In the wider margin, just outside the crop marks. */
void grid_draw_ruler(Canvas *canvas, const Grid *grid, const char *caption)
{
    double clear = MARK_GAP + MARK_LENGTH + 0.5, half = (RULER_LENGTH + RULER_CAPTION) / 2.0;
    if (grid->block.y >= grid->block.x)
        canvas_enter(canvas, grid->page.width / 2 - half, grid->page.height - grid->block.y + clear, 0, 1);
    else
        canvas_enter(canvas, grid->block.x - clear, grid->page.height / 2 - half, 1, 1);
    shape_line(canvas, (Box){0, 0, RULER_LENGTH, 0}, paint("ink"), HAIRLINE);
    for (int at = 0; at <= RULER_LENGTH; at++)
        shape_line(canvas,
                   (Box){at, 0, 0,
                         at % 10 == 0  ? 2.4
                         : at % 5 == 0 ? 1.6
                                       : 0.9},
                   paint("ink"), HAIRLINE);
    label_draw(canvas, caption, (Style){FONT_BODY, 2.4, paint("ink"), .flush_left = true},
               (Box){RULER_LENGTH + 2, -0.4, RULER_CAPTION - 2, 3});
    canvas_leave(canvas);
}
