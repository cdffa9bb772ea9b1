/* One card, in the design of the web client's. */
#pragma once

#include "games/cantwin/print/print.h"
#include "print/canvas.h"

/* From the origin, with its ground carried `bleed` past every edge. */
void card_draw(Canvas *canvas, const Deck *deck, const ArtFiles *art, Face face, double bleed);
