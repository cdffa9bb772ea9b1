/* Takes the place of all the other files here when the meson option `print` is off. */
#include "games/robbery/print/print.h"

bool print_kit(UNUSED const KitPrint *kit, UNUSED Text *file, Error *error)
{
    return print_is_absent(error);
}
