/* The ways in which a seat could play out its hand, and how they fare in imagined games.
 *
 * A plan is a whole order of the hand, but only its opening must be settled now: the move and the pick of the
 * present turn. The seat will see that turn before it goes on. So an opening is worth what its plans win
 * when, for each kind of news, the best of them is followed. */
#pragma once

#include "games/cantwin/bots/opponents.h"

enum { MOST_PLANS = 128 };

typedef struct {
    int move;         /* its place in `moves` */
    int first, count; /* its plans */
    int wins, nobody; /* how the games so far have ended */
} Opening;

typedef struct {
    CantWinMove moves[CANTWIN_MOST_MOVES]; /* the legal ones */
    KernelPlan each[MOST_PLANS];
    KernelScore scores[MOST_PLANS];
    Opening openings[MOST_PLANS]; /* in the order of their moves */
    int move_count, count, opening_count;
} Plans;

/* At least one for each legal move, with no wins yet. */
void plans_make(Plans *plans, const CantWinView *view, const Opponents *opponents);

/* Plays every plan in the same `rounds` of games, and brings the openings up to date. */
void plans_try(Plans *plans, const CantWinView *view, Opponents *opponents, int rounds, Rng *rng);

/* With its plans. The later openings move up. */
void plans_drop_opening(Plans *plans, int opening);

/* Work is counted in cards played in a round of games, so that it stands for time on any deck, and yet is the
 * same on any machine. These give the rounds that `work` buys, and at least one. */
int plans_rounds_to_study(const CantWinView *view, int work);
int plans_rounds_to_try(const Plans *plans, const CantWinView *view, int work);
