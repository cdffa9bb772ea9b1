/* A deck on paper and in pictures. */
#pragma once

#include "deck/deck.h"
#include "print/print.h"

/* What can be drawn at the size of a card: a loot card by its id, or one of these. */
typedef int Face;
enum { FACE_GUN = DECK_MOST_CARDS + 1, FACE_FACING_LEFT, FACE_FACING_RIGHT, FACE_BACK };

/* The file of each card's own picture, by card, or NULL. Printing opens no other file, whatever a deck names.
 */
typedef struct {
    char *path[DECK_MOST_CARDS + 1];
} ArtFiles;

/* {0} is the usual PDF. */
typedef struct {
    Paper paper;
    double bleed;
    bool low_ink, no_backs;
    FlipEdge flip;
    double offset_right, offset_down; /* moves the backs, as seen on their own page */
    Language language;
    const ArtFiles *art; /* may be NULL */
} DeckPrint;

/* Sheets of cards, each followed by its backs, and last the rules. */
bool print_deck(const Deck *deck, const DeckPrint *print, Text *file, Error *error);

/* For a print shop: a page for each card in the box, and last the back that they share. Paper, flip and
 * offset play no part. */
bool print_shop_pages(const Deck *deck, const DeckPrint *print, Text *file, Error *error);

typedef struct {
    FileFormat format;
    int dots_per_inch; /* of a PNG */
    double bleed;      /* around a single card */
    bool low_ink;
    Language language;
    const ArtFiles *art;
} PicturePrint;

bool print_card(const Deck *deck, Face face, const PicturePrint *print, Text *file, Error *error);

/* A sheet for virtual tabletops holds the loot and both guns, row by row, and the back in its last cell. */
typedef struct {
    int cards, columns, rows;
} TabletopSheet;

static inline TabletopSheet tabletop_sheet(const Deck *deck)
{
    /* Tabletop programs take 2 to 10 columns and 2 to 7 rows. */
    int cards = deck->loot.count + 2, rows = cards < 10 ? 2 : cards / 10 + 1;
    return (TabletopSheet){.cards = cards, .columns = cards / rows + 1, .rows = rows};
}

bool print_tabletop_sheet(const Deck *deck, const PicturePrint *print, Text *file, Error *error);

/* A saved object for Tabletop Simulator: the deck on that sheet. It takes the full paths of two PNGs. */
void tabletop_write_object(const Deck *deck, const char *sheet_path, const char *back_path, Text *out);
