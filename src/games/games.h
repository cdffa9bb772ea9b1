/* The games in this build. src/games/meson.build lists them. */
#pragma once

#include "game/game.h"

/* Ends in NULL. */
extern const Game *const GAMES[];

/* What a set-up screen needs to know of each game, as a JSON object: its players, options, presets and bots.
 */
void games_describe(Text *out);
