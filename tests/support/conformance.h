/* What every game must do, checked on seeded random games. */
#pragma once

#include "game/match.h"

/* `check_conserved` is the game's own: it sees the match after each move. */
void check_conformance(const Game *game, int games, void (*check_conserved)(const Match *match));
