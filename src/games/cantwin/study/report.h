/* What a designer wants to know about a deck of You Can't Win. */
#pragma once

#include "sim/study.h"

extern const Study cantwin_study;

/* One self-contained HTML page, with inline styles and SVG and no script, from `games` games between `normal`
 * bots at each of the usual sizes. It plays on the calling thread, shares nothing and prints nothing. */
bool cantwin_report_page(Deck *deck, int games, Text *page, Error *error);
