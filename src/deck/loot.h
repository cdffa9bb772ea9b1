/* A deck as the rules see it: numbers and bit masks, with no text and no pointers. */
#pragma once

#include <stdint.h>

enum { DECK_LEAST_CARDS = 6, DECK_MOST_CARDS = 60 };

/* A loot card is its row in the deck, from 1. The two guns follow the largest deck. */
typedef uint8_t Card;
enum { NO_CARD = 0, FIRST_GUN = DECK_MOST_CARDS + 1, SECOND_GUN };

/* Bit N is card N. */
typedef uint64_t CardSet;
#define CARD(card) ((CardSet)1 << (card))
#define GUNS (CARD(FIRST_GUN) | CARD(SECOND_GUN))

static inline Card cards_first(CardSet cards)
{
    return cards ? (Card)__builtin_ctzll(cards) : NO_CARD;
}

static inline int cards_count(CardSet cards)
{
    return __builtin_popcountll(cards);
}

#define FOR_EACH_CARD(card, cards)                                                                           \
    for (Card card = cards_first(cards); (card) != NO_CARD; (card) = cards_first((cards) & -CARD((card) + 1)))

typedef struct {
    int count;
    uint16_t number[DECK_MOST_CARDS + 1]; /* by card */
    CardSet bars[DECK_MOST_CARDS + 1];    /* the other cards that its rule names whatever is on the table */
    CardSet name_highest, name_lowest;    /* the cards whose rules name a rank */
} Loot;

static inline CardSet loot_all(const Loot *loot)
{
    return CARD(loot->count + 1) - CARD(1);
}

/* All of `cards` that tie for the extreme. */
CardSet loot_highest(const Loot *loot, CardSet cards);
CardSet loot_lowest(const Loot *loot, CardSet cards);

/* Those of `rivals` that are named by the rule of another card in `rules`. Ranks are judged among `rivals`.
 * Neither set holds a gun. */
CardSet loot_named_by(const Loot *loot, CardSet rules, CardSet rivals);

/* Those of `rules` that name `card`, which is one of `rivals`. */
CardSet loot_naming(const Loot *loot, CardSet rules, CardSet rivals, Card card);
