/* The parts of the paper kit for The Robbery. Each draws whole pages. */
#pragma once

#include "games/robbery/print/print.h"
#include "games/robbery/words/paper.h"

const PaperWords *kit_words(const KitPrint *kit);

/* A page of like pieces to cut out, under a heading. */
typedef struct {
    const char *heading, *instructions;
    Size piece;
    int columns, rows;
} Cutouts;

/* For the pieces in turn, from 0: begins pages as needed, draws the line to cut along, and puts the origin
 * at the piece's corner until canvas_leave. The caller ends the last page. */
void kit_enter_piece(Canvas *canvas, const Cutouts *cutouts, int index);

void kit_draw_slips(Canvas *canvas, const KitPrint *kit, Pile pile);
void kit_draw_money(Canvas *canvas, const KitPrint *kit);
void kit_draw_rules(Canvas *canvas, const KitPrint *kit);
void kit_draw_questions(Canvas *canvas, const KitPrint *kit);
