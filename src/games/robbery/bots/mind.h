/* One decision of a Robbery bot. Each `consider_` function either chooses a move and returns true, or leaves
 * the decision to the next. */
#pragma once

#include "games/robbery/bots/temperament.h"
#include "games/robbery/rules/robbery.h"

typedef struct {
    const RobberyView *view;
    const RobberyTable *table;
    Seat seat;
    SeatSet others; /* who are alive */
    const Temperament *temperament;
    Rng *rng;
    /* The choice. */
    RobberyMove move;
    Motive motive;
    Seat about;
    int value;
} Mind;

static inline Mind mind_of(const RobberyView *view, const Temperament *temperament, Rng *rng)
{
    return (Mind){view, &view->table, view->seat, view->table.alive & ~SEAT(view->seat), temperament, rng};
}

static inline bool choose(Mind *mind, RobberyMove move, Motive motive, Seat about)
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

static inline bool choose_if_allowed(Mind *mind, RobberyMove move, Motive motive)
{
    return may(mind, move) && choose(mind, move, motive, move.target);
}

static inline bool can_bargain(const Mind *mind)
{
    return may(mind, (RobberyMove){ROBBERY_OFFER});
}

static inline const Conduct *conduct_of(const Mind *mind, Seat seat)
{
    return &mind->table->player[seat].conduct;
}

/* When all the money goes back, there is little to haggle over and nothing to fight for. */
static inline bool money_is_at_stake(const Mind *mind)
{
    return mind->table->options.payout != PAYOUT_RETURNED;
}

/* worth.c: what offers are worth */

/* The split that nobody alive has cause to refuse, and against which every offer is measured. */
typedef struct {
    int shares[MOST_SEATS + 1];
    Settlement settlement;
    SeatSet winners;
    bool is_even;       /* the whole pot, in equal shares */
    bool has_remainder; /* so that a unit of somebody's net is an accident of rounding */
} FairSplit;

typedef struct {
    int gain[MOST_SEATS + 1]; /* each seat's net, less its net by the fair split */
    SeatSet shut_out;         /* would win by the fair split, and keep nothing by this */
    SeatSet losers;           /* those, and all whose gain is negative; none, if the offer is fair */
} Appraisal;

FairSplit fair_split(const RobberyTable *table);
Appraisal appraise(const RobberyTable *table, const FairSplit *fair, const int shares[MOST_SEATS + 1]);
/* The offer that the seat backs, or NULL. */
const Offer *backed_by(const RobberyTable *table, Seat seat);

/* reading.c: what it makes of the others */

/* The chance that the seat holds a weapon that reaches this bot. */
double chance_armed(const Mind *mind, Seat seat);
/* The chance that an attack by the seat would put this bot out, with a weapon that all have seen, and with
 * one that nobody has. */
double open_danger(const Mind *mind, Seat seat);
double hidden_danger(const Mind *mind, Seat seat);
/* How much likelier than a stranger the seat is to try. */
double hostility(const Mind *mind, Seat seat);
/* The chance of being put out for refusing what the seat backs; 0 if this bot takes it for a bluff. */
double menace(const Mind *mind, Seat seat);
/* What it holds against the seat: 1 for an attack on itself. */
double grievance(const Mind *mind, Seat seat);
bool is_known_liar(const Mind *mind, Seat seat);
/* A living player who has attacked this bot, or NO_SEAT. */
Seat assailant(const Mind *mind);
/* Those who don't back what this bot and at least half of the living back. */
SeatSet holdouts(const Mind *mind);

/* slips.c */

bool consider_job(Mind *mind);
bool consider_weapon_talk(Mind *mind);

/* force.c */

bool consider_grabbing(Mind *mind);
bool consider_attacking(Mind *mind);

/* statements.c */

/* Threatens somebody who would lose by this bot's offer. */
bool consider_bullying(Mind *mind, SeatSet losers);
/* Leans on a holdout. */
bool consider_pressing(Mind *mind);
/* Accuses, or promises. */
bool consider_remarking(Mind *mind);

/* bargain.c */

bool consider_dealing(Mind *mind);
/* The same, but only for a backing that makes the deal. */
bool consider_closing(Mind *mind);

/* advice.c */

void robbery_advise(const Bot *bot, const Game *game, const void *view, Rng *rng, Decision *decision);

/* talk.c */

/* Gives the decision a line for its motive. A claim has one motive whether it is true or not. */
void say_aloud(Decision *decision, Motive motive, Voice voice, Rng *rng);
void robbery_tell_reason(const Decision *decision, const Deck *deck, const Cast *cast, Text *out);
