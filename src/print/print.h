/* What all printing shares. A game prints PDF, PNG and SVG by functions of its own. Each appends a whole file
 * to `file`, or fails and appends nothing. Any thread may call them. Lengths are in millimetres.
 *
 * Text that cannot be printed legibly is an error that names the card. Errors with the code "no_printing"
 * are no fault of the input: this build or this machine cannot print. */
#pragma once

#include "base/memory.h"
#include "base/text.h"

enum { CARD_WIDTH = 63, CARD_HEIGHT = 88, PRINT_MOST_BLEED = 6, PRINT_MOST_OFFSET = 5 };

typedef enum { PAPER_A4, PAPER_LETTER } Paper;
typedef enum { FLIP_LONG_EDGE, FLIP_SHORT_EDGE } FlipEdge;
typedef enum { FORMAT_PDF, FORMAT_PNG, FORMAT_SVG } FileFormat;
typedef enum { LANGUAGE_ENGLISH, LANGUAGE_SPANISH, LANGUAGE_GERMAN } Language;

/* Their names on the command line and in requests; each list ends in NULL. */
#define PAPER_WORDS ((const char *const[]){"a4", "letter", NULL})
#define FLIP_WORDS ((const char *const[]){"long", "short", NULL})
#define LANGUAGE_WORDS ((const char *const[]){"en", "es", "de", NULL})
#define FORMAT_WORDS ((const char *const[]){"pdf", "png", "svg", NULL})

/* What each of those functions answers in a build with the meson option `print` off. */
static inline bool print_is_absent(Error *error)
{
    return fail(error, "no_printing",
                "this divvy was built without printing; build it with cairo, pango and -Dprint=true");
}
