/* The columns that a designer keeps for their own use. They have no part in a deck, and are never lost. */
#pragma once

#include "sheet/cards.h"
#include "sheet/header.h"

/* Takes a column out of the header and the rows, with a warning, when its heading could be ours but its cells
 * can't. Such a deck then plays as it would without the column. */
void columns_set_notes_aside(Reading *reading, CardTable *table, CellRow *rows, int count);

/* Gives each of the reading's rows its `other` cells. */
void columns_keep_others(Reading *reading, const CardTable *table);
