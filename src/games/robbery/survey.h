#pragma once

#include "game/game.h"

extern const GameSurvey ROBBERY_SURVEY;
