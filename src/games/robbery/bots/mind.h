/* One decision of a Robbery bot. Each `consider_` function either chooses a move and returns true, or leaves
 * the decision to the next. */
#pragma once

#include "games/robbery/bots/talk.h"
#include "games/robbery/bots/temperament.h"
#include "games/robbery/rules/robbery.h"

typedef struct {
    const RobberyView *view;
    const RobberyTable *table;
    Seat seat;
    const Temperament *temperament;
    Rng *rng;
    /* The choice. */
    RobberyMove move;
    Reason motive;
    Seat about;
    int value;
} Mind;

static inline bool choose(Mind *mind, RobberyMove move, Reason motive, Seat about)
{
    mind->move = move;
    mind->motive = motive;
    mind->about = about;
    return true;
}

static inline bool may(const Mind *mind, RobberyMove move)
{
    return robbery_allows(mind->table, mind->seat, &mind->view->own, &move, NULL);
}

/* When all the money goes back, there is little to haggle over and nothing to fight for. */
static inline bool money_is_at_stake(const Mind *mind)
{
    return mind->table->options.payout != PAYOUT_RETURNED;
}

/* slips.c */

bool consider_job(Mind *mind);
bool consider_weapon_talk(Mind *mind);

/* force.c */

bool consider_grabbing(Mind *mind);
bool consider_attacking(Mind *mind);
/* Those who seem to hold a weapon that reaches this bot. */
SeatSet threats(const Mind *mind);

/* bargain.c */

bool consider_dealing(Mind *mind);
/* Backs whatever is being discussed, or else offers an even split. */
bool consider_going_along(Mind *mind);
