/* The rules that the tuner may put on a card: short ones, of the kinds that a person can apply at a glance.
 */
#pragma once

#include "base/rng.h"
#include "deck/deck.h"

/* Equal for rules of one kind, such as a list, multiples, or a class with a bound. */
typedef uint64_t RuleShape;
RuleShape shape_of(const Rule *rule);

typedef struct {
    char text[80];
    TermKind kind; /* of its first term: a varied deck has many kinds */
    RuleShape shape;
    double effort;  /* to read and apply it: about 1 for "Odd numbers" or "7 and 14" */
    CardSet named;  /* before the card that it is on is taken into account */
    CardSet listed; /* the cards whose numbers it spells out */
    bool highest, lowest, higher, lower;
} Phrase;

typedef struct {
    int count;
    bool by_shape;
    Phrase *phrases; /* no two name the same cards, unless it is by shape and their shapes differ */
} Phrasebook;

/* For this deck's numbers. Where a large deck allows too many phrases of a kind, `rng` picks some. */
Phrasebook phrasebook_make(const Loot *loot, bool by_shape, Rng *rng);
void phrasebook_free(Phrasebook *book);

/* A part of a book that was made by shape. It may be empty, and it is only borrowed. */
Phrasebook phrasebook_chapter(const Phrasebook *book, RuleShape shape);

/* The other cards that it names when it is on `card`, whatever is on the table. */
CardSet phrase_bars(const Phrase *phrase, const Loot *loot, Card card);

/* On this card it knocks something out, but not most of the deck, and does not seem to name the card itself.
 */
bool phrase_suits(const Phrase *phrase, const Loot *loot, Card card);

void phrase_put(const Phrase *phrase, Loot *loot, Card card);
