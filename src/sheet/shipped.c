#include "sheet/shipped.h"

#include "base/words.h"

#include <assert.h>

/* The files of these names in decks/. */
static const char *const NAMES[] = {"shipped", "patterns", NULL};
extern const unsigned char SHIPPED_CSV[], PATTERNS_CSV[];
extern const size_t SHIPPED_CSV_SIZE, PATTERNS_CSV_SIZE;

void deck_read_shipped(Reading *reading)
{
    deck_read_csv(SHIPPED_CSV, SHIPPED_CSV_SIZE, reading);
}

bool deck_read_built_in(const char *name, Reading *reading)
{
    switch (word_index(name, NAMES)) {
    case 0: deck_read_shipped(reading); return true;
    case 1: deck_read_csv(PATTERNS_CSV, PATTERNS_CSV_SIZE, reading); return true;
    default: return false;
    }
}

Deck *deck_built_in(const char *name, Error *error)
{
    Reading reading;
    if (!deck_read_built_in(name, &reading)) {
        error_set_unknown(error, "bad_deck", "built-in deck", name, NAMES);
        return NULL;
    }
    Deck *deck = deck_keep(reading.deck);
    reading_free(&reading);
    assert(deck);
    return deck;
}

Deck *deck_shipped(void)
{
    return deck_built_in("shipped", &(Error){0});
}
