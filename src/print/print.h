/* Cards and paper kits as PDF, PNG and SVG. Each function appends a whole file to `file`, or fails and
 * appends nothing. Any thread may call them. Lengths are in millimetres.
 *
 * Text that cannot be printed legibly is an error that names the card. Errors with the code "no_printing"
 * are no fault of the input: this build or this machine cannot print. */
#pragma once

#include "deck/deck.h"
#include "games/robbery/rules/robbery.h"

enum { CARD_WIDTH = 63, CARD_HEIGHT = 88, PRINT_MOST_BLEED = 6, PRINT_MOST_OFFSET = 5 };

typedef enum { PAPER_A4, PAPER_LETTER } Paper;
typedef enum { FLIP_LONG_EDGE, FLIP_SHORT_EDGE } FlipEdge;
typedef enum { FORMAT_PDF, FORMAT_PNG, FORMAT_SVG } FileFormat;

/* Their names on the command line and in requests; each list ends in NULL. */
#define PAPER_WORDS ((const char *const[]){"a4", "letter", NULL})
#define FLIP_WORDS ((const char *const[]){"long", "short", NULL})
#define FORMAT_WORDS ((const char *const[]){"pdf", "png", "svg", NULL})

/* What can be drawn at the size of a card: a loot card by its id, or one of these. */
typedef int Face;
enum { FACE_GUN = DECK_MOST_CARDS + 1, FACE_FACING_LEFT, FACE_FACING_RIGHT, FACE_BACK };

/* {0} is the usual PDF. */
typedef struct {
    Paper paper;
    double bleed;
    bool low_ink, no_backs;
    FlipEdge flip;
    double offset_right, offset_down; /* moves the backs, as seen on their own page */
} DeckPrint;

/* Sheets of cards, each followed by its backs, and last the rules. */
bool print_deck(const Deck *deck, const DeckPrint *print, Text *file, Error *error);

typedef struct {
    FileFormat format;
    int dots_per_inch; /* of a PNG */
    double bleed;      /* around a single card */
    bool low_ink;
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

typedef struct {
    int players;
    const char *preset; /* its name, to tell the kits of one class apart */
    RobberyOptions options;
    Paper paper;
    bool low_ink;
    bool gentle; /* the wording without violence */
} KitPrint;

/* One table's slips and money, the rules as its options make them, and questions for afterwards. */
bool print_kit(const KitPrint *kit, Text *file, Error *error);
