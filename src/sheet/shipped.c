#include "sheet/shipped.h"

#include <assert.h>

/* decks/shipped.csv */
extern const unsigned char SHIPPED_CSV[];
extern const size_t SHIPPED_CSV_SIZE;

void deck_read_shipped(Reading *reading)
{
    deck_read_csv(SHIPPED_CSV, SHIPPED_CSV_SIZE, reading);
}

Deck *deck_shipped(void)
{
    Reading reading;
    deck_read_shipped(&reading);
    Deck *deck = deck_keep(reading.deck);
    reading_free(&reading);
    assert(deck);
    return deck;
}
