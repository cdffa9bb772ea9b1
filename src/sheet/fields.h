/* What one cell of a card must hold, and the ways in which a spreadsheet may have spoiled it. */
#pragma once

#include "sheet/reading.h"
#include "sheet/workbook.h"

/* Sets `*text`, which the caller frees, to the cell tidied; after a failure, to what can be shown of it. */
bool field_text(const Cell *cell, Field field, char **text, Error *error);

/* These take that text. */
bool field_number(const Cell *cell, const char *text, int *number, Error *error);
bool field_name(const char *text, Error *error);
/* An empty cell is one copy. */
bool field_copies(const char *text, int *copies, Error *error);
/* The text, the flavour or the art. */
bool field_shown(const char *text, Field field, Error *error);
/* Where a comma is the decimal point, a spreadsheet drops the last zero of "5,10". */
bool field_rule_may_be_decimal(const char *text, Error *warning);
/* Shortens a rule of "7.0" to "7". A sheet with decimal commas writes that as "7,0", which elsewhere is a
 * list of two. */
bool field_rule(const Cell *cell, char *text, bool decimal_commas, Rule *rule, Error *error);
