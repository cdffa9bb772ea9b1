/* When a bot reaches for a weapon. */
#include "games/robbery/bots/mind.h"

enum {
    OFFERS_BEFORE_VIOLENCE = 2, /* talks get a chance, unless somebody has attacked already */
    HUNCH = 8,                  /* a weapon that nobody owns up to is this many times less frightening */
};

/* Whether the pile can still hide a weapon of this kind in another hand. */
static bool is_unaccounted_for(const Mind *mind, Slip kind)
{
    Slip own = robbery_hidden_weapon(mind->table, mind->seat, &mind->view->own);
    return robbery_unexposed(mind->table, kind) > (own == kind);
}

static bool seems_to_hold(const Mind *mind, Seat seat, Slip kind)
{
    const RobberyPlayer *player = &mind->table->player[seat];
    return robbery_open_weapons(mind->table, seat, kind) ||
           (!player->exposed && player->claim[PILE_WEAPON] == kind && is_unaccounted_for(mind, kind));
}

static bool might_hold(const Mind *mind, Seat seat, Slip kind)
{
    return !mind->table->player[seat].exposed && is_unaccounted_for(mind, kind);
}

static SeatSet in_range_with(const Mind *mind, bool (*holds)(const Mind *, Seat, Slip))
{
    SeatSet seats = 0;
    for (Slip kind = SLIP_GUN; kind <= SLIP_KNIFE; kind++) {
        SeatSet near = robbery_reach(mind->table, mind->seat, kind); /* reach is mutual */
        FOR_EACH_SEAT (seat, near)
            seats |= holds(mind, seat, kind) ? SEAT(seat) : 0;
    }
    return seats;
}

SeatSet threats(const Mind *mind)
{
    return in_range_with(mind, seems_to_hold);
}

static SeatSet attackers(const RobberyTable *table)
{
    SeatSet seats = 0;
    for (Seat seat = 1; seat <= table->players; seat++)
        seats |= table->player[seat].attacks ? SEAT(seat) : 0;
    return seats;
}

/* Those who answered this bot's offer with their own. */
static SeatSet obstacles(const Mind *mind)
{
    int own = mind->table->player[mind->seat].offer.id;
    SeatSet seats = 0;
    FOR_EACH_SEAT (seat, mind->table->alive)
        seats |= own && mind->table->player[seat].offer.id > own ? SEAT(seat) : 0;
    return seats;
}

/* With a secret weapon if it can, since that never misses. A known one makes it think twice. */
static bool strike(Mind *mind, SeatSet targets, int percent, Reason motive)
{
    RobberyMove attacks[2 * MOST_SEATS];
    int count = 0;
    CoinSide call = rng_below(mind->rng, 2) ? HEADS : TAILS;
    for (int known = 0; known <= 1 && !count; known++)
        FOR_EACH_SEAT (target, targets)
            for (RobberyVerb verb = ROBBERY_SHOOT; verb <= ROBBERY_STAB; verb++) {
                attacks[count] = (RobberyMove){verb, .target = target, .side = known ? call : NO_CALL};
                count += may(mind, attacks[count]);
            }
    if (!count || !rng_percent(mind->rng, attacks[0].side ? percent / 2 : percent))
        return false;
    RobberyMove attack = attacks[rng_below(mind->rng, count)];
    return choose(mind, attack, motive, attack.target);
}

static bool is_armed(const Mind *mind)
{
    return robbery_hidden_weapon(mind->table, mind->seat, &mind->view->own) ||
           robbery_open_weapons(mind->table, mind->seat, SLIP_GUN) ||
           robbery_open_weapons(mind->table, mind->seat, SLIP_KNIFE);
}

bool consider_attacking(Mind *mind)
{
    const Temperament *temperament = mind->temperament;
    if (!is_armed(mind))
        return false;
    SeatSet armed = threats(mind);
    if (strike(mind, armed & attackers(mind->table), 2 * temperament->fear, REASON_STRIKE_KILLER))
        return true;
    if (mind->table->offers_made < OFFERS_BEFORE_VIOLENCE)
        return false;
    if (strike(mind, armed, temperament->fear, REASON_STRIKE_ARMED))
        return true;
    /* Each attack has cooled it, so that one bot seldom clears the table. */
    int cooling = 1 + 2 * mind->table->player[mind->seat].attacks;
    return money_is_at_stake(mind) && temperament->ambition > 0 &&
           (strike(mind, obstacles(mind), temperament->ambition / cooling, REASON_STRIKE_OBSTACLE) ||
            strike(mind, in_range_with(mind, might_hold), temperament->fear / HUNCH / cooling,
                   REASON_STRIKE_SUSPECT));
}

bool consider_grabbing(Mind *mind)
{
    bool means_harm = mind->temperament->ambition > 0;
    for (Slip kind = SLIP_GUN; kind <= SLIP_KNIFE; kind++) {
        RobberyMove take = {ROBBERY_TAKE, .slip = kind};
        if (may(mind, take))
            return choose(mind, take, means_harm ? REASON_GRAB_TO_USE : REASON_GRAB_FOR_SAFETY, NO_SEAT);
    }
    return false;
}
