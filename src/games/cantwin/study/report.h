/* What a designer wants to know about a deck of You Can't Win. */
#pragma once

#include "report/report.h"
#include "sim/batch.h"

typedef struct {
    const Trial *trials; /* one for each size of table, with the same deck and bots */
    int trial_count;
    Deck *rival; /* a second deck to play the same deals with, or NULL */
    /* For the commands that play the examples again. Without `from_command_line` there are none. */
    bool from_command_line;
    const char *deck_path, *rival_path; /* NULL for the shipped deck */
} DeckStudy;

/* Plays the batch at each size of table. */
bool cantwin_report(const Batch *batch, const DeckStudy *study, Report *report, Error *error);

/* The recommended sizes of table, 4 to 7, as far as the deck has the cards; else the one that it has. */
SeatSet cantwin_usual_sizes(Deck *deck);

/* One self-contained HTML page, with inline styles and SVG and no script, from `games` games between `normal`
 * bots at each of the usual sizes. It plays on the calling thread, shares nothing and prints nothing. */
bool cantwin_report_page(Deck *deck, int games, Text *page, Error *error);
