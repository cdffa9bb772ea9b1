/* What a designer wants to know about a deck of You Can't Win. */
#pragma once

#include "deck/deck.h"

/* One self-contained HTML page, with inline styles and SVG and no script, from `games` games for each of
 * 4 to 7 players (or the nearest counts that the deck allows). It plays on the calling thread, shares nothing
 * and prints nothing. */
bool cantwin_report_page(Deck *deck, int games, Text *page, Error *error);
