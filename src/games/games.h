/* The games in this build. src/games/meson.build lists them. */
#pragma once

#include "sim/study.h"

/* Ends in NULL. */
extern const Game *const GAMES[];

/* Of one of them. The library has no studies. */
const Study *study_of(const Game *game);

/* What a set-up screen needs to know of each game, as a JSON object: its players, options, presets and bots.
 */
void games_describe(Text *out);
