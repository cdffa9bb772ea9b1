/* How a number of games came out. */
#pragma once

#include "game/match.h"

typedef struct {
    uint64_t games;
    uint64_t nobody;                         /* games with no winner, the next included */
    uint64_t no_deal;                        /* unfinished, or out of time */
    uint64_t seat_wins[MOST_SEATS + 1];      /* a shared win counts for each winner */
    uint64_t card_wins[DECK_MOST_CARDS + 1]; /* by the card that won, in a game with a deck */
    /* In a game for money: */
    uint64_t seat_sole_wins[MOST_SEATS + 1];
    uint64_t seat_kept[MOST_SEATS + 1]; /* the payoffs */
    int64_t seat_net[MOST_SEATS + 1];
    __int128 seat_net_squares[MOST_SEATS + 1]; /* for the interval */
} Counts;

void counts_add(Counts *total, const Counts *part);
void counts_add_game(Counts *counts, const Match *match);

bool ended_with_no_deal(const Match *match);

/* The cards that the winners won with. */
CardSet winning_cards(const Match *match);
