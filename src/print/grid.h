/* Where cards lie on a sheet of paper, and the marks in its margins. */
#pragma once

#include "print/canvas.h"

/* Always in the middle of an upright page, so that it lands on itself when the sheet is turned over. */
typedef struct {
    Size page;
    Box block; /* around all the cells */
    Size cell; /* a card and its bleed */
    double bleed;
    int columns, rows;
    bool sideways; /* the cards are turned a quarter, because more fit so */
} Grid;

typedef struct {
    int column, row, quarter_turns;
} GridCell;

/* As many cards as fit at their true size. */
Grid grid_for(Paper paper, double bleed);

static inline int grid_capacity(const Grid *grid)
{
    return grid->columns * grid->rows;
}

/* Of the sheet's card `index`, from 0. */
GridCell grid_front(const Grid *grid, int index);
GridCell grid_back(const Grid *grid, int index, FlipEdge flip);

/* Until canvas_leave, the origin is the top left corner of the card at this place. */
void grid_enter(Canvas *canvas, const Grid *grid, GridCell place);

void grid_draw_crop_marks(Canvas *canvas, const Grid *grid);
void grid_draw_ruler(Canvas *canvas, const Grid *grid, const char *caption);
