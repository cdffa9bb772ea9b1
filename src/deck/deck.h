/* A deck of loot cards with their names and rules. Once made it never changes, so tables and threads share
 * one: each holder calls deck_keep, and deck_release when done. */
#pragma once

#include "deck/loot.h"
#include "deck/rule.h"

#include <jansson.h>

enum {
    CARD_NAME_MOST_CHARACTERS = 80,
    CARD_TEXT_MOST_CHARACTERS = 250, /* also of its flavour and its art */
};

/* How rules are read. Format 1 has the reading of release 1.0.0, if that could read the whole deck. */
enum { DECK_FIRST_FORMAT = 1, DECK_FORMAT = 2 };

typedef struct {
    int number;
    const char *name; /* may be empty */
    const char *rule;
    /* deck_make takes NULL for these three, and gives "". */
    const char *text;    /* the words that the card shows in place of its rule */
    const char *flavour; /* a line that has no part in play */
    const char *art;     /* a motif, "none" or the name of a picture's file */
} CardText;

static inline const char *card_words(const CardText *card)
{
    return *card->text ? card->text : card->rule;
}

typedef struct {
    Loot loot;
    CardText cards[DECK_MOST_CARDS + 1]; /* by card, from 1 */
    const char *json;                    /* [{"number", "name", "rule", "bars", "ranks", "parsed"}...] */
    int format;                          /* the oldest format of a record that gives its rules this meaning */
    _Atomic int holders;
} Deck;

/* Copies `cards[0]` to `cards[count - 1]`. NULL at the first fault, which is placed as "card N". */
Deck *deck_make(const CardText *cards, int count, Error *error);

/* From the array that a record or a request holds: [{"number", "name"?, "rule", "text"?, "flavour"?,
 * "art"?}...]. */
Deck *deck_from_json(const json_t *array, Error *error);

/* The same, for a deck that was stored in this format. */
Deck *deck_from_stored(const json_t *array, int format, Error *error);

/* The same array. */
void deck_write_json(const Deck *deck, Text *out, const char *key);

/* Both take NULL. */
Deck *deck_keep(Deck *deck);
void deck_release(Deck *deck);

/* Gives `card` a rule. `loot` has its count and numbers already. */
void loot_set_rule(Loot *loot, Card card, const Rule *rule);

/* "7 (Marked Bills)" */
void deck_tell_card(const Deck *deck, Card card, Text *out);
