/* What `strong` believes about the other players: what they hold, and in what order they will play it.
 *
 * Each of them either has the habits of a sensible player or picks without a care. A hand is as likely as it
 * makes the choices that its holder has made: whoever let a good card go is probably keeping a better one. */
#pragma once

#include "games/cantwin/bots/habits.h"

typedef struct Opponents Opponents;

/* Borrows the view. `rounds` of playouts go into the study of the present turn, and fewer into earlier ones.
 * The caller frees the result. */
Opponents *opponents_study(const CantWinView *view, int rounds, Rng *rng);

/* Those of the present turn; all 0 in the last. */
const Habits *opponents_habits(const Opponents *opponents);

/* The next round of games that fit the view. The view's own picks to come are left as they are. */
void opponents_imagine(Opponents *opponents, Rng *rng, KernelRound *round);
