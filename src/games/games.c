#include "games/games.h"

#include "games/each_game.h"

#define DECLARE(game) extern const Game game;
#define LIST(game) &(game),

EACH_GAME(DECLARE)

const Game *const GAMES[] = {EACH_GAME(LIST) NULL};
