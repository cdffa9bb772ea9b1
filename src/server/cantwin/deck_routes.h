/* The deck editor's routes: see docs/printing.md. They keep nothing. */
#pragma once

#include "server/tasks.h"

enum { DECK_MOST_BODY = 256 << 10 };

Handler get_shipped_deck, post_deck_check;
Work read_deck_file, read_pasted_deck, make_deck_csv, make_deck_pdf, make_deck_report;
