/* A deck of loot cards with their names and rules. Once made it never changes, so tables and threads share
 * one: each holder calls deck_keep, and deck_release when done. */
#pragma once

#include "deck/loot.h"
#include "deck/rule.h"

#include <jansson.h>

enum { CARD_NAME_MOST_CHARACTERS = 80 };

typedef struct {
    int number;
    const char *name; /* may be empty */
    const char *rule;
} CardText;

typedef struct {
    Loot loot;
    CardText cards[DECK_MOST_CARDS + 1]; /* by card, from 1 */
    const char *json;                    /* [{"number", "name", "rule", "bars", "ranks", "parsed"}...] */
    _Atomic int holders;
} Deck;

/* Copies `cards[0]` to `cards[count - 1]`. NULL at the first fault, which is placed as "card N". */
Deck *deck_make(const CardText *cards, int count, Error *error);

/* From the array that a record or a request holds: [{"number", "name"?, "rule"}...]. */
Deck *deck_from_json(const json_t *array, Error *error);

/* The same array. */
void deck_write_json(const Deck *deck, Text *out, const char *key);

/* Both take NULL. */
Deck *deck_keep(Deck *deck);
void deck_release(Deck *deck);

/* Gives `card` a rule. `loot` has its count and numbers already. */
void loot_set_rule(Loot *loot, Card card, const Rule *rule);

/* "7 (Marked Bills)" */
void deck_tell_card(const Deck *deck, Card card, Text *out);
