/* When a bot reaches for a weapon. It weighs each target: what the pot would be worth among fewer, the danger
 * that it would be rid of, and what it holds against them. */
#include "games/robbery/bots/mind.h"

#include <math.h>

enum {
    OFFERS_BEFORE_VIOLENCE = 1, /* a bot with any restraint gives the talks a chance */
    REFUSALS_ALLOWED = 2,
    MOST_DEFIANCE = 4,
};

typedef struct {
    double urge; /* the chance of acting on it now, in percent */
    Motive motive;
    double strongest; /* the part of the urge that comes from the motive */
} Urge;

static void add(Urge *urge, double part, Motive motive)
{
    urge->urge += part;
    if (part > urge->strongest) {
        urge->strongest = part;
        urge->motive = motive;
    }
}

/* What one player fewer adds to an even share, in shares of the full table. */
static double spoils(const Mind *mind)
{
    double living = seats_count(mind->table->alive);
    return money_is_at_stake(mind) ? mind->table->players / (living * (living - 1)) : 0;
}

/* Only moves count, so nobody is attacked for taking time to think. With `talk`, a warning comes first. */
static double defiance(const Mind *mind, Seat target)
{
    const RobberyTable *table = mind->table;
    int own = table->player[mind->seat].backs;
    if (!own || table->player[target].backs == own || !money_is_at_stake(mind))
        return 0;
    SeatSet ignored = 0;
    FOR_EACH_SEAT (backer, robbery_backers(table, own))
        if (table->player[backer].says[SAYS_THREAT] == target &&
            conduct_of(mind, target)->moved_at > conduct_of(mind, backer)->said_at[SAYS_THREAT])
            ignored |= SEAT(backer);
    bool stalls = holdouts(mind) && (ignored || !table->options.talk);
    int refusals = stalls ? conduct_of(mind, target)->refusals - REFUSALS_ALLOWED : 0;
    return fmin(MOST_DEFIANCE, fmax(0, refusals) + (ignored & SEAT(mind->seat) ? 0.5 : 0));
}

static Urge urge_against(const Mind *mind, Seat target, bool is_sure)
{
    const Temperament *temperament = mind->temperament;
    const RobberyPlayer *self = &mind->table->player[mind->seat];
    const Conduct *conduct = conduct_of(mind, target);
    double ill_will = hostility(mind, target);
    bool claims_weapon = is_weapon(mind->table->player[target].claim[PILE_WEAPON]);
    Urge urge = {.motive = MOTIVE_STRIKE_SPOILS};
    add(&urge, temperament->ambition * spoils(mind), MOTIVE_STRIKE_SPOILS);
    add(&urge, temperament->fear * open_danger(mind, target) * ill_will, MOTIVE_STRIKE_ARMED);
    add(&urge, temperament->suspicion * hidden_danger(mind, target) * ill_will,
        claims_weapon ? MOTIVE_STRIKE_ARMED : MOTIVE_STRIKE_SUSPECT);
    add(&urge, temperament->grudge * grievance(mind, target),
        conduct->attacked & SEAT(mind->seat) ? MOTIVE_STRIKE_REVENGE
        : conduct->attacked                  ? MOTIVE_STRIKE_KILLER
                                             : MOTIVE_STRIKE_SUSPECT);
    add(&urge, temperament->pressure * defiance(mind, target), MOTIVE_STRIKE_OBSTACLE);
    if (is_sure)
        urge.urge -= temperament->thrift * (seats_count(mind->others) - 1);
    else
        urge.urge /= 2;
    if (self->says[SAYS_PROMISE] == target && !conduct->attacked)
        urge.urge -= 100 - temperament->guile;
    /* Each attack has cooled it, so that one bot seldom clears the table. */
    urge.urge -= temperament->restraint * (1 + self->attacks);
    return urge;
}

static bool talks_deserve_a_chance(const Mind *mind)
{
    FOR_EACH_SEAT (seat, seats_all(mind->table->players))
        if (mind->table->player[seat].attacks)
            return false;
    return mind->temperament->restraint > 0 && mind->table->offers_made < OFFERS_BEFORE_VIOLENCE;
}

static bool holds(const Mind *mind, Slip kind)
{
    return robbery_hidden_weapon(mind->table, mind->seat, &mind->view->own) == kind ||
           robbery_open_weapons(mind->table, mind->seat, kind);
}

bool consider_attacking(Mind *mind)
{
    double best = 0;
    /* The knife comes first: of two weapons, it is the one to risk. */
    for (RobberyVerb verb = ROBBERY_STAB; verb >= ROBBERY_SHOOT; verb--) {
        if (!holds(mind, weapon_of(verb)) || talks_deserve_a_chance(mind))
            continue;
        FOR_EACH_SEAT (target, robbery_reach(mind->table, mind->seat, weapon_of(verb))) {
            RobberyMove attack = {verb, .target = target};
            if (!may(mind, attack))
                attack.side = rng_below(mind->rng, 2) ? HEADS : TAILS;
            Urge urge = urge_against(mind, target, attack.side == NO_CALL);
            double drawn =
                urge.urge * (1 + rng_below(mind->rng, 100) / 1e4); /* so that no seat is favoured */
            if (drawn > best) {
                best = drawn;
                choose(mind, attack, urge.motive, target);
            }
        }
    }
    return best > 0 && rng_below(mind->rng, 100) < best;
}

bool consider_grabbing(Mind *mind)
{
    return choose_if_allowed(mind, (RobberyMove){ROBBERY_TAKE, .slip = SLIP_GUN}, MOTIVE_GRAB) ||
           choose_if_allowed(mind, (RobberyMove){ROBBERY_TAKE, .slip = SLIP_KNIFE}, MOTIVE_GRAB);
}
