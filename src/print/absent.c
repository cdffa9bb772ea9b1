/* Takes the place of all the other files here when the meson option `print` is off. */
#include "print/print.h"

#define UNUSED __attribute__((unused))

static bool refuse(Error *error)
{
    return fail(error, "no_printing",
                "this divvy was built without printing; build it with cairo, pango and -Dprint=true");
}

bool print_deck(UNUSED const Deck *deck, UNUSED const DeckPrint *print, UNUSED Text *file, Error *error)
{
    return refuse(error);
}

bool print_card(UNUSED const Deck *deck, UNUSED Face face, UNUSED const PicturePrint *print,
                UNUSED Text *file, Error *error)
{
    return refuse(error);
}

bool print_tabletop_sheet(UNUSED const Deck *deck, UNUSED const PicturePrint *print, UNUSED Text *file,
                          Error *error)
{
    return refuse(error);
}

bool print_kit(UNUSED const KitPrint *kit, UNUSED Text *file, Error *error)
{
    return refuse(error);
}
