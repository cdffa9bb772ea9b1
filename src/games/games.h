/* The games in this build. src/games/meson.build lists them. */
#pragma once

#include "game/game.h"

/* Ends in NULL. */
extern const Game *const GAMES[];
