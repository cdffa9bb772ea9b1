/* What a bot makes of the others, from all that they have done in public and from its own slip. */
#include "games/robbery/bots/mind.h"

#include <math.h>

enum { GULLIBLE = 130 }; /* less its fear: how sure, in percent, it must be of a weapon to heed a threat */

static const double COIN = 0.5;

static bool reaches(const Mind *mind, Seat seat, Slip kind)
{
    return robbery_reach(mind->table, seat, kind) & SEAT(mind->seat);
}

/* The weapons that nobody has seen are shared among the unseen slips, by the evidence for each. */
static double chance_hidden(const Mind *mind, Seat seat, Slip kind)
{
    const RobberyTable *table = mind->table;
    int unseen =
        robbery_unexposed(table, kind) - (robbery_hidden_weapon(table, mind->seat, &mind->view->own) == kind);
    if (unseen <= 0 || table->player[seat].exposed || !reaches(mind, seat, kind))
        return 0;
    double total = table->options.slips - table->players;
    FOR_EACH_SEAT (other, mind->others)
        total += table->player[other].exposed ? 0 : robbery_evidence(table, other, kind);
    double own = robbery_evidence(table, seat, kind);
    return unseen * own / (total + (unseen - 1) * own);
}

double open_danger(const Mind *mind, Seat seat)
{
    for (Slip kind = SLIP_GUN; kind <= SLIP_KNIFE; kind++)
        if (robbery_open_weapons(mind->table, seat, kind) && reaches(mind, seat, kind))
            return COIN;
    return 0;
}

double hidden_danger(const Mind *mind, Seat seat)
{
    double danger = 0;
    for (Slip kind = SLIP_GUN; kind <= SLIP_KNIFE; kind++)
        danger +=
            chance_hidden(mind, seat, kind) * (mind->table->player[seat].times_claimed[kind] ? COIN : 1);
    return fmin(danger, 1);
}

double chance_armed(const Mind *mind, Seat seat)
{
    if (open_danger(mind, seat) > 0)
        return 1;
    return 1 - (1 - chance_hidden(mind, seat, SLIP_GUN)) * (1 - chance_hidden(mind, seat, SLIP_KNIFE));
}

bool is_known_liar(const Mind *mind, Seat seat)
{
    const RobberyPlayer *player = &mind->table->player[seat];
    return player->conduct.betrayed || robbery_lies_exposed(player, PILE_JOB) ||
           robbery_lies_exposed(player, PILE_WEAPON);
}

double hostility(const Mind *mind, Seat seat)
{
    const RobberyPlayer *player = &mind->table->player[seat];
    bool reassures = player->says[SAYS_PROMISE] == mind->seat && !is_known_liar(mind, seat);
    return (1 + (player->attacks > 0) + (player->says[SAYS_THREAT] == mind->seat)) * (reassures ? 0.7 : 1);
}

/* The chance that the seat would attack this bot for a refusal. Whoever only goes on talking is believed
 * less and less, so nagging works against the nagger. */
static double resolve(const Mind *mind, Seat seat)
{
    const RobberyPlayer *player = &mind->table->player[seat];
    const Conduct *conduct = &player->conduct;
    bool flaunts = open_danger(mind, seat) > 0 || is_weapon(player->claim[PILE_WEAPON]);
    double said = conduct->threatened & SEAT(mind->seat) ? 0.6 : flaunts ? 0.2 : 0;
    double done = conduct->carried_out ? 0.4 : conduct->attacked ? 0.25 : 0;
    double idle_moves = fmax(0, conduct->calm_moves - seats_count(mind->table->alive) - 2);
    return (said + done) / (1 + idle_moves / 2);
}

double menace(const Mind *mind, Seat seat)
{
    double will = resolve(mind, seat);
    if (will == 0 || 100 * chance_armed(mind, seat) < fmin(100, GULLIBLE - mind->temperament->fear))
        return 0;
    return will * fmax(open_danger(mind, seat), hidden_danger(mind, seat));
}

double grievance(const Mind *mind, Seat seat)
{
    const Conduct *conduct = conduct_of(mind, seat);
    return (conduct->attacked & SEAT(mind->seat) ? 1 : 0) + (conduct->first_strikes ? 0.4 : 0) +
           (conduct->betrayed ? 0.3 : 0) + (is_known_liar(mind, seat) ? 0.15 : 0) +
           (conduct->threatened & SEAT(mind->seat) ? 0.1 : 0);
}

Seat assailant(const Mind *mind)
{
    FOR_EACH_SEAT (seat, mind->others)
        if (conduct_of(mind, seat)->attacked & SEAT(mind->seat))
            return seat;
    return NO_SEAT;
}

SeatSet holdouts(const Mind *mind)
{
    SeatSet backers = robbery_backers(mind->table, mind->table->player[mind->seat].backs);
    return 2 * seats_count(backers) >= seats_count(mind->table->alive) ? mind->others & ~backers : 0;
}
