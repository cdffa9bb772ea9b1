/* How a game that the lab played came out, in the terms that its counts use. */
#pragma once

#include "game/match.h"

typedef struct {
    SeatSet winners;
    bool no_deal;             /* unfinished, or out of time */
    CardSet winning_cards;    /* You Can't Win */
    int kept[MOST_SEATS + 1]; /* The Robbery */
} Outcome;

Outcome outcome_of(const Match *match);

/* Whether a game is played for money, and so can end with no deal. */
bool game_has_pot(const Game *game);

/* 0 for a game that has none. */
int match_pot(const Match *match);
