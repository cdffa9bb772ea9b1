/* Bots that need only the Game interface, so that a new game can be played on the day that it is written. */
#pragma once

#include "bots/bot.h"

extern const Roster ANY_GAME_ROSTER;
