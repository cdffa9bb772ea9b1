/* Which picture a card has. art/README.md has the rule, which the web client follows too. */
#pragma once

#include "deck/deck.h"

typedef enum { PICTURE_BY_NAME, PICTURE_NONE, PICTURE_MOTIF, PICTURE_FILE, PICTURE_UNKNOWN } PictureChoice;

/* What a card's `art` asks for. */
PictureChoice picture_choice(const char *art);

/* The name of the card's drawing: the one that it asks for, or else one of the thing that it is called. NULL
 * when it has none. */
const char *picture_motif(const CardText *card);
