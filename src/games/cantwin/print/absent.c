/* Takes the place of all the other files here when the meson option `print` is off. */
#include "games/cantwin/print/print.h"

bool print_deck(UNUSED const Deck *deck, UNUSED const DeckPrint *print, UNUSED Text *file, Error *error)
{
    return print_is_absent(error);
}

bool print_shop_pages(UNUSED const Deck *deck, UNUSED const DeckPrint *print, UNUSED Text *file, Error *error)
{
    return print_is_absent(error);
}

bool print_card(UNUSED const Deck *deck, UNUSED Face face, UNUSED const PicturePrint *print,
                UNUSED Text *file, Error *error)
{
    return print_is_absent(error);
}

bool print_tabletop_sheet(UNUSED const Deck *deck, UNUSED const PicturePrint *print, UNUSED Text *file,
                          Error *error)
{
    return print_is_absent(error);
}
