#include "games/games.h"

#include "games/each_game.h"

#define DECLARE(name) extern const Game name##_game;
#define LIST(name) &name##_game,

EACH_GAME(DECLARE)

const Game *const GAMES[] = {EACH_GAME(LIST) NULL};
