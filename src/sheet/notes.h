/* What a designer leaves among the cards: comments, totals, and rows that are hidden or struck out. */
#pragma once

#include "sheet/cards.h"
#include "sheet/header.h"

/* True, with a warning, when the row is no card. `above` holds the `count` cards before it. */
bool notes_skip(Reading *reading, const CardTable *table, const CellRow *row, const CellRow *above,
                int count);

/* Hidden and struck-out cells count like any other, which their author may not expect. `rows` are those that
 * the reading took. */
void notes_warn_of_marks(Reading *reading, const CardTable *table, const CellRow *rows);
