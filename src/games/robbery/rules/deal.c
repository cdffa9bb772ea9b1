/* Offers, backing, and who gets what. */
#include "games/robbery/rules/referee.h"

#include <string.h>

Seat robbery_offer_author(const RobberyTable *table, int id)
{
    for (Seat seat = 1; id > 0 && seat <= table->players; seat++)
        if (table->player[seat].offer.id == id)
            return seat;
    return NO_SEAT;
}

SeatSet robbery_backers(const RobberyTable *table, int id)
{
    SeatSet backers = 0;
    for (Seat seat = 1; id > 0 && seat <= table->players; seat++)
        if (table->player[seat].backs == id)
            backers |= SEAT(seat);
    return backers;
}

const Offer *robbery_leading_offer(const RobberyTable *table)
{
    const Offer *leading = NULL;
    int most = -1;
    FOR_EACH_SEAT (seat, table->alive) {
        const Offer *offer = &table->player[seat].offer;
        int backers = seats_count(robbery_backers(table, offer->id));
        if (offer->id && (!leading || backers > most || (backers == most && offer->id > leading->id))) {
            leading = offer;
            most = backers;
        }
    }
    return leading;
}

const Offer *robbery_next_offer(const RobberyTable *table, const Offer *after)
{
    const Offer *next = NULL;
    FOR_EACH_SEAT (seat, table->alive) {
        const Offer *offer = &table->player[seat].offer;
        if (offer->id > (after ? after->id : 0) && (!next || offer->id < next->id))
            next = offer;
    }
    return next;
}

SeatSet robbery_winners(const RobberyTable *table, const int shares[MOST_SEATS + 1])
{
    SeatSet richest = 0;
    int largest = 1; /* a share of 0 wins nothing */
    for (Seat seat = 1; seat <= table->players; seat++) {
        if (shares[seat] > largest) {
            largest = shares[seat];
            richest = 0;
        }
        if (shares[seat] == largest)
            richest |= SEAT(seat);
    }
    return table->options.ties_lose && seats_count(richest) > 1 ? 0 : richest;
}

const int *robbery_agreed_shares(const RobberyTable *table)
{
    static const Offer NONE;
    return (table->deal ? &table->player[robbery_offer_author(table, table->deal)].offer : &NONE)->shares;
}

/* In proportion to what each source put in, rounded down. The leftover units go to the largest remainders,
 * lower seats first and the bank last. */
static void return_the_rest(const RobberyTable *table, int rest, Settlement *settlement)
{
    const int bank = table->players + 1;
    int64_t remainder[MOST_SEATS + 2] = {0};
    int refund[MOST_SEATS + 2] = {0};
    int leftover = rest;
    for (int source = 1; source <= bank; source++) {
        int64_t put_in = source == bank ? table->options.bank : table->options.stakes[source];
        refund[source] = (int)(put_in * rest / table->pot);
        remainder[source] = put_in * rest % table->pot;
        leftover -= refund[source];
    }
    for (; leftover > 0; leftover--) {
        int largest = 1;
        for (int source = 2; source <= bank; source++)
            if (remainder[source] > remainder[largest])
                largest = source;
        refund[largest]++;
        remainder[largest] = -1;
    }
    memcpy(settlement->refund, refund, (size_t)bank * sizeof *refund);
    settlement->bank_refund = refund[bank];
}

Settlement robbery_settle(const RobberyTable *table, const int shares[MOST_SEATS + 1])
{
    Settlement settlement = {0};
    Payout payout = table->options.payout;
    SeatSet keepers = payout == PAYOUT_RICHEST  ? robbery_winners(table, shares)
                      : payout == PAYOUT_SHARES ? table->alive
                                                : 0;
    int rest = table->pot;
    FOR_EACH_SEAT (seat, keepers)
        rest -= settlement.kept[seat] = shares[seat];
    return_the_rest(table, rest, &settlement);
    for (Seat seat = 1; seat <= table->players; seat++)
        settlement.net[seat] = settlement.kept[seat] + settlement.refund[seat] - table->options.stakes[seat];
    return settlement;
}

int robbery_net(const RobberyTable *table, Seat seat)
{
    return robbery_is_over(table) ? table->kept[seat] + table->refund[seat] - table->options.stakes[seat] : 0;
}

bool robbery_breaks_even(const RobberyTable *table, const int shares[MOST_SEATS + 1])
{
    Settlement settlement = robbery_settle(table, shares);
    FOR_EACH_SEAT (seat, table->alive)
        if (settlement.net[seat])
            return false;
    return robbery_winners(table, shares) == seats_all(table->players);
}

static void pay_out(RobberyTable *table)
{
    Settlement settlement = robbery_settle(table, robbery_agreed_shares(table));
    memcpy(table->kept, settlement.kept, sizeof table->kept);
    memcpy(table->refund, settlement.refund, sizeof table->refund);
    table->bank_refund = settlement.bank_refund;
}

void end_with_no_deal(RobberyTable *table)
{
    table->stage = STAGE_TIME_UP;
    pay_out(table);
}

static void end_with_deal(RobberyTable *table, const Offer *offer)
{
    table->stage = STAGE_DEAL;
    table->deal = offer->id;
    table->winners = robbery_winners(table, offer->shares);
    pay_out(table);
}

bool allows_offer(const RobberyTable *table, const int shares[MOST_SEATS + 1], Error *error)
{
    int64_t sum = 0;
    for (Seat seat = 1; seat <= table->players; seat++) {
        if (shares[seat] > 0 && !(table->alive & SEAT(seat)))
            return refuse(error, "share_for_eliminated", "seat %d is eliminated, so its share must be 0",
                          seat);
        sum += shares[seat];
    }
    return sum <= table->pot || refuse(error, "over_pot", "the shares add up to %lld, but the pot is %d",
                                       (long long)sum, table->pot);
}

bool allows_backing(const RobberyTable *table, Seat seat, int id, Error *error)
{
    if (robbery_offer_author(table, id) == NO_SEAT)
        return refuse(error, "no_such_offer", "offer %d is not on the table", id);
    return table->player[seat].backs != id ||
           refuse(error, "already_backing", "this seat backs offer %d already", id);
}

void back_offer(RobberyTable *table, Seat seat, int id)
{
    table->player[seat].backs = id;
    if (robbery_backers(table, id) == table->alive)
        end_with_deal(table, &table->player[robbery_offer_author(table, id)].offer);
}

void withdraw_offer(RobberyTable *table, Seat author)
{
    SeatSet backers = robbery_backers(table, table->player[author].offer.id);
    FOR_EACH_SEAT (backer, backers)
        table->player[backer].backs = 0;
    table->player[author].offer = (Offer){0};
}

void make_offer(RobberyTable *table, Seat seat, const int shares[MOST_SEATS + 1])
{
    Offer *offer = &table->player[seat].offer;
    withdraw_offer(table, seat);
    table->player[seat].offers++;
    offer->id = ++table->offers_made;
    memcpy(offer->shares + 1, shares + 1, (size_t)table->players * sizeof *shares);
    back_offer(table, seat, offer->id);
}
