/* The rules of You Can't Win on one page, worded for a table with real cards. */
#pragma once

#include "games/cantwin/print/print.h"
#include "print/canvas.h"

void deck_rules_draw(Canvas *canvas);
