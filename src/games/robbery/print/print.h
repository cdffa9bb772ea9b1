/* The Robbery on paper. */
#pragma once

#include "games/robbery/rules/robbery.h"
#include "print/print.h"

typedef struct {
    int players;
    const char *preset; /* its name, to tell the kits of one class apart */
    RobberyOptions options;
    Paper paper;
    Language language;
    bool low_ink;
    bool gentle; /* the wording without violence */
} KitPrint;

/* One table's slips and money, the rules as its options make them, and questions for afterwards. */
bool print_kit(const KitPrint *kit, Text *file, Error *error);
