/* Tables of You Can't Win for tests, played by the referee alone. */
#pragma once

#include "games/cantwin/rules/cantwin.h"

/* decks/starter.csv. The caller releases it. */
Deck *starter_deck(void);

/* Before the deal. */
CantWin starter_opening(int players);

/* Any size of deck and table, either option, and often repeated numbers and ranks. */
CantWin random_opening(Rng *rng);

CantWin dealt(const CantWin *opening, Rng *rng);

/* Both move as the `random` bot does. */
void move_at_random(CantWin *game, Seat seat, Rng *rng);
void play_on_at_random(CantWin *game, Rng *rng);

/* A game on a random deck, stopped at some point of that phase. */
CantWin random_game(Rng *rng, CantWinPhase phase);

/* The view of a seat that such a game awaits. */
CantWinView random_view(Rng *rng, CantWinPhase phase);
