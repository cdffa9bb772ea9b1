/* The bots of You Can't Win. */
#pragma once

#include "bots/bot.h"
#include "games/cantwin/rules/cantwin.h"

extern const Roster CANTWIN_ROSTER;
extern const Lesson CANTWIN_LESSON;

/* The same players without the text, for callers that play very many games. The view has a legal move. */
CantWinMove cantwin_easy_move(const CantWinView *view, Rng *rng);
CantWinMove cantwin_normal_move(const CantWinView *view, Rng *rng);
CantWinMove cantwin_strong_move(const CantWinView *view, Rng *rng);
