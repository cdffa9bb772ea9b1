/* A bot judges an offer by what it would take home, and not by the share beside its name. */
#include "games/robbery/bots/mind.h"

/* Where only the largest share is kept, all must get the same. If an even split would cost somebody part of
 * their stake, that is a token, and the rest goes back. */
static int equal_share(const RobberyTable *table)
{
    int even = table->pot / seats_count(table->alive);
    if (table->options.payout == PAYOUT_RICHEST && !table->options.ties_lose)
        FOR_EACH_SEAT (seat, table->alive)
            if (table->options.stakes[seat] > even)
                return even > 0;
    return even;
}

FairSplit fair_split(const RobberyTable *table)
{
    const RobberyOptions *options = &table->options;
    FairSplit fair = {.is_even = true};
    int living = seats_count(table->alive), equal = equal_share(table);
    int spoils = table->pot, rest = table->pot;
    FOR_EACH_SEAT (seat, table->alive)
        spoils -= options->stakes[seat];
    FOR_EACH_SEAT (seat, table->alive) {
        fair.shares[seat] =
            options->payout == PAYOUT_SHARES ? options->stakes[seat] + spoils / living : equal;
        fair.is_even = fair.is_even && fair.shares[seat] == table->pot / living;
        rest -= fair.shares[seat];
    }
    fair.has_remainder = rest > 0;
    fair.settlement = robbery_settle(table, fair.shares);
    fair.winners = robbery_winners(table, fair.shares);
    return fair;
}

Appraisal appraise(const RobberyTable *table, const FairSplit *fair, const int shares[MOST_SEATS + 1])
{
    Appraisal appraisal = {0};
    Settlement settlement = robbery_settle(table, shares);
    if (table->options.payout != PAYOUT_SHARES)
        appraisal.shut_out = appraisal.losers = fair->winners & ~robbery_winners(table, shares);
    FOR_EACH_SEAT (seat, table->alive) {
        int gain = settlement.net[seat] - fair->settlement.net[seat];
        bool is_rounding = gain == -1 && fair->has_remainder && settlement.kept[seat] > 0 &&
                           settlement.kept[seat] >= fair->settlement.kept[seat];
        appraisal.gain[seat] = is_rounding ? 0 : gain;
        appraisal.losers |= appraisal.gain[seat] < 0 ? SEAT(seat) : 0;
    }
    return appraisal;
}

const Offer *backed_by(const RobberyTable *table, Seat seat)
{
    Seat author = robbery_offer_author(table, table->player[seat].backs);
    return author ? &table->player[author].offer : NULL;
}
