/* A table and its piles of cards, laid out for the vector code. Private to the kernel.
 *
 * In here seats count from 0, and a gun is NO_CARD: it has no number and no rule. */
#pragma once

#include "games/cantwin/kernel/kernel.h"

enum {
    MOST_CARDS_DEALT = DECK_MOST_CARDS + 2,
    MOST_PLANES = sizeof(CardSet), /* a plane is one byte of a CardSet */
};

/* A byte for each card. */
typedef struct {
    _Alignas(64) uint8_t of[64];
} Lookup;

/* A card's traits are the ranks that its rule names, below its level: the place of its number in the deck. */
enum { NAMES_HIGHEST = 1, NAMES_LOWEST = 2, LEVEL_SHIFT = 2, LEVEL_BITS = 0xfc };

typedef struct {
    Lookup bars[MOST_PLANES];
    Lookup traits;
    int planes; /* how many the deck needs */
    int players;
    int turns; /* still to finish */
    bool guns_fire_after;
    Card top[CANTWIN_MOST_SEATS];
    CardSet barred;             /* by the stacks */
    uint8_t ranks, ranks_twice; /* that one card in the stacks names, and that two or more do */
} Position;

/* How the table stood before its present turn, or before any. */
void position_now(Position *position, const CantWinTable *table);
void position_at_start(Position *position, const CantWinTable *table);

/* How to draw `draws` of `size` things in order. One random fraction serves a run of draws. */
typedef struct {
    int size, draws;
    struct {
        int draws;
        uint16_t outcomes; /* the product of the choices at each */
        uint16_t excess;   /* 65536 % outcomes */
    } runs[MOST_CARDS_DEALT];
} Shuffle;

void shuffle_plan(Shuffle *shuffle, int size, int draws);

/* The cards in order, at places from 1. */
Lookup pile_of(CardSet cards);

/* The seeds of one round's generators: each of eight serves eight games. */
typedef struct {
    uint64_t word[3][KERNEL_ROUND / 8];
} Seeds;

Seeds seeds_from(Rng *rng);
