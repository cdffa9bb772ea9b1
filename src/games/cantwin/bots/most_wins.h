/* How the bots that run playouts settle on a move. */
#pragma once

#include "games/cantwin/bots/bots.h"

/* `moves[i]` won `wins[i]` playouts. */
CantWinMove move_that_wins_most(const CantWinView *view, const CantWinMove moves[], const int wins[],
                                int count, Rng *rng);
