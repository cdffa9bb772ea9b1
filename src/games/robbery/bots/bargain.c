/* How a bot haggles. It answers the offer that was last made or backed: it backs that too, or counters.
 *
 * Talks always end. Every counter-offer lowers everybody's price, until each offers an even split and each
 * accepts one. A bot stays quiet only while it backs the offer under discussion. */
#include "games/robbery/bots/mind.h"

#include <string.h>

enum {
    EVEN = 100,
    FAILURES_WEIGHT = 80, /* against EVEN, in a greedy offer, for whoever has admitted a failure */
};

static int even_share(const RobberyTable *table)
{
    return table->pot / seats_count(table->alive);
}

static const Offer *offer_numbered(const RobberyTable *table, int id)
{
    Seat author = robbery_offer_author(table, id);
    return author ? &table->player[author].offer : NULL;
}

static const Offer *under_discussion(const RobberyTable *table)
{
    for (int number = table->event_count; number >= robbery_oldest_event(table); number--) {
        const RobberyEvent *event = robbery_event(table, number);
        if (event->verb == ROBBERY_OFFER || event->verb == ROBBERY_BACK)
            return offer_numbered(table, event->offer);
    }
    return robbery_leading_offer(table);
}

/* What it wants now, in percent of an even share. */
static int price(const Mind *mind)
{
    const Temperament *temperament = mind->temperament;
    int greed = money_is_at_stake(mind) ? temperament->greed : temperament->greed / 4;
    int wanted = EVEN + greed - temperament->concession * mind->table->offers_made;
    return wanted > temperament->floor ? wanted : temperament->floor;
}

/* Who would win by the offer, if this bot would not. */
static Seat rival_winner(const Mind *mind, const Offer *offer)
{
    SeatSet winners = robbery_winners(mind->table, offer->shares);
    return winners & SEAT(mind->seat) ? NO_SEAT : seats_first(winners);
}

static bool is_even(const RobberyTable *table, const Offer *offer)
{
    FOR_EACH_SEAT (seat, table->alive)
        if (offer->shares[seat] != even_share(table))
            return false;
    return true;
}

/* In percent of an even share. */
static int64_t worth(const Mind *mind, const Offer *offer)
{
    int even = even_share(mind->table);
    int64_t share = offer->shares[mind->seat];
    int64_t percent = even ? EVEN * share / even : EVEN * (1 + share);
    return percent - (rival_winner(mind, offer) ? mind->temperament->envy : 0);
}

static bool back(Mind *mind, const Offer *offer, Reason motive)
{
    mind->value = offer->shares[mind->seat];
    return choose(mind, (RobberyMove){ROBBERY_BACK, .offer = offer->id}, motive,
                  robbery_offer_author(mind->table, offer->id));
}

static bool consider_backing(Mind *mind, const Offer *offer)
{
    Seat author = robbery_offer_author(mind->table, offer->id);
    bool wins_alone = robbery_winners(mind->table, offer->shares) == SEAT(mind->seat);
    int64_t shortfall = price(mind) - worth(mind, offer);
    if (shortfall > 0 && !(wins_alone && worth(mind, offer) > EVEN))
        return threats(mind) & SEAT(author) && shortfall <= mind->temperament->fear / 2 &&
               back(mind, offer, REASON_BACK_AFRAID);
    if (wins_alone)
        return back(mind, offer, REASON_BACK_WINNING);
    return back(mind, offer,
                author == mind->seat || rival_winner(mind, offer) ? REASON_BACK_WEARY : REASON_BACK_FAIR);
}

static bool says_it(const RobberyTable *table, Seat seat, Slip slip)
{
    const RobberyPlayer *player = &table->player[seat];
    Slip proven = robbery_proven(player, pile_of(slip));
    return (proven ? proven : player->claim[pile_of(slip)]) == slip;
}

/* `own` for itself, and nobody else as much unless the split is even. */
static RobberyMove offer_keeping(const Mind *mind, int own)
{
    const RobberyTable *table = mind->table;
    RobberyMove move = {ROBBERY_OFFER};
    int64_t weight[MOST_SEATS + 1] = {0};
    int64_t total = 0;
    FOR_EACH_SEAT (seat, table->alive & ~SEAT(mind->seat))
        total += weight[seat] = says_it(table, seat, SLIP_FAILURE) ? FAILURES_WEIGHT : EVEN;
    FOR_EACH_SEAT (seat, table->alive) {
        int64_t part = total ? (table->pot - own) * weight[seat] / total : 0;
        bool equal = seat == mind->seat || own == even_share(table);
        move.values[seat] = equal ? own : (int)(part < own ? part : own - 1);
    }
    return move;
}

static int share_to_ask(const Mind *mind)
{
    int even = even_share(mind->table);
    int64_t asked = ((int64_t)even * price(mind) + EVEN - 1) / EVEN;
    return asked < even ? even : (int)(asked < mind->table->pot ? asked : mind->table->pot);
}

static Reason opening_motive(const Mind *mind)
{
    if (says_it(mind->table, mind->seat, SLIP_GUN) || says_it(mind->table, mind->seat, SLIP_KNIFE))
        return REASON_OFFER_ARMED;
    return says_it(mind->table, mind->seat, SLIP_SUCCESS) ? REASON_OFFER_EARNED : REASON_OFFER_GREEDY;
}

/* `refused` may be NULL. */
static bool make_offer(Mind *mind, const Offer *refused)
{
    const RobberyTable *table = mind->table;
    const Offer *last = &table->player[mind->seat].offer;
    int own = mind->value = share_to_ask(mind);
    RobberyMove move = offer_keeping(mind, own);
    if (own == even_share(table) && table->alive != SEAT(mind->seat))
        return choose(mind, move, REASON_OFFER_EVEN, NO_SEAT);
    if (last->id && own < last->shares[mind->seat])
        return choose(mind, move, REASON_GIVE_GROUND, NO_SEAT);
    if (!refused || refused == last || (!last->id && rng_percent(mind->rng, 50)))
        return choose(mind, move, opening_motive(mind), NO_SEAT);
    if (rival_winner(mind, refused) && money_is_at_stake(mind) && rng_percent(mind->rng, 50))
        return choose(mind, move, REASON_COUNTER_WINNER, rival_winner(mind, refused));
    mind->value = refused->shares[mind->seat];
    return choose(mind, move, REASON_COUNTER_LOW, robbery_offer_author(table, refused->id));
}

/* It backs `current`, and all who don't have stayed with one older offer. Going back to that ends the talks,
 * if it is an even split, and a bot that still wants more gives ground towards it. If it is this bot's own,
 * replacing it frees its backers. */
static bool consider_stragglers(Mind *mind, const Offer *current)
{
    const RobberyTable *table = mind->table;
    SeatSet stragglers = table->alive & ~robbery_backers(table, current->id);
    const Offer *old = offer_numbered(table, table->player[seats_first(stragglers)].backs);
    if (!old || robbery_backers(table, old->id) != stragglers ||
        seats_count(stragglers) > seats_count(table->alive) / 2)
        return false;
    bool stands_alone = (stragglers | SEAT(mind->seat)) == table->alive;
    if ((old->id < current->id || stands_alone) && is_even(table, old))
        return worth(mind, old) >= price(mind) ? back(mind, old, REASON_BACK_WEARY) : make_offer(mind, old);
    if (old != &table->player[mind->seat].offer)
        return false;
    RobberyMove restated = {ROBBERY_OFFER};
    memcpy(restated.values, current->shares, sizeof restated.values);
    mind->value = current->shares[mind->seat];
    return choose(mind, restated, REASON_RESTATE, NO_SEAT);
}

bool consider_dealing(Mind *mind)
{
    const Offer *offer = under_discussion(mind->table);
    if (offer && mind->table->player[mind->seat].backs == offer->id)
        return consider_stragglers(mind, offer);
    return (offer && consider_backing(mind, offer)) || make_offer(mind, offer);
}

bool consider_going_along(Mind *mind)
{
    const Offer *offer = under_discussion(mind->table);
    if (!offer) {
        mind->value = even_share(mind->table);
        return choose(mind, offer_keeping(mind, mind->value), REASON_OFFER_EVEN, NO_SEAT);
    }
    if (mind->table->player[mind->seat].backs == offer->id)
        return consider_stragglers(mind, offer);
    return back(mind, offer, REASON_BACK_WEARY);
}
