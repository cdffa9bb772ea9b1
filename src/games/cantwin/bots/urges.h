/* What a sensible player wants to play when. A card is urgent as far as it wins more random playouts when it
 * is played now than when it is kept, which is what `normal` goes by, and roughly what people do too. */
#pragma once

#include "games/cantwin/kernel/kernel.h"

/* By kernel_card, and never 0. A player picks from a hand in proportion to these. */
typedef struct {
    int of[DECK_MOST_CARDS + 1];
} Urges;

/* Playouts from the start of one turn, as a spectator saw it. All seats are counted together: they differ
 * less than the noise in counting them apart. */
typedef struct {
    KernelTiming timing;
    CardSet unplayed;
    int turns_left;
} TurnPlayouts;

/* `turn` is the table's present turn or an earlier one. */
void playouts_of_turn(TurnPlayouts *playouts, const CantWinTable *table, int turn, int rounds, Rng *rng);

/* For the pick that is `turns_on` turns after that one, and not the last. */
Urges urges_from(const TurnPlayouts *playouts, int turns_on);
