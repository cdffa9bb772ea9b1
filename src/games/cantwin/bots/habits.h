/* What a sensible player does with a hand: mostly what wins most random playouts, which is what `normal` goes
 * by, and roughly what people do too.
 *
 * One set of playouts serves for every hand. It shows how often each card wins as the last one, and what each
 * other card does to that. All seats are counted together: they differ less than the noise in counting them
 * apart. */
#pragma once

#include "games/cantwin/kernel/kernel.h"

/* At [last][card], by kernel_card: the factor by which `card` changes the chance of a hand that ends on
 * `last`. */
typedef struct {
    float of[KERNEL_CARDS][KERNEL_CARDS];
} Effects;

/* From the start of one turn, as a spectator saw it. */
typedef struct {
    int hand_size;
    float chance[KERNEL_CARDS];  /* of winning, for a hand that ends on this card */
    Effects effects[FATE_COUNT]; /* here PLAYED_BETWEEN takes in the turn next to last */
} Habits;

/* `turn` is the table's present turn or an earlier one, and not the last. */
void habits_study(Habits *habits, const CantWinTable *table, int turn, int rounds, Rng *rng);

/* For the cards of a hand in order, the running sum of their chances to be chosen. None is 0. */
enum { ODDS_WHOLE = 255 };
typedef struct {
    uint8_t up_to[CANTWIN_MOST_MOVES];
} Odds;

/* A hand of that turn's size picks now, a smaller one will pick later, and a larger one discards. */
Odds habits_odds(const Habits *habits, CardSet hand);
