/* What the public history says about slips that nobody has seen. */
#include "games/robbery/rules/robbery.h"

double robbery_evidence(const RobberyTable *table, Seat seat, Slip slip)
{
    const RobberyPlayer *player = &table->player[seat];
    Pile pile = pile_of(slip);
    double odds = 1;
    if (player->times_claimed[slip])
        odds = slip == SLIP_FAILURE ? 12 : 4; /* few lie to their own harm, and many bluff */
    else if (player->claim[pile])
        odds = 0.6;
    /* Whoever was caught in a lie, or has changed their story, is believed half as much. */
    if (robbery_lies_exposed(player, PILE_JOB) || robbery_lies_exposed(player, PILE_WEAPON))
        odds = (odds + 1) / 2;
    if (pile == PILE_JOB)
        return odds;
    FOR_EACH_SEAT (other, table->alive)
        odds *= table->player[other].says[SAYS_ACCUSATION] == seat ? 1.2 : 1;
    return player->conduct.threatened ? 2 * odds : odds;
}

/* Which of the free places the slip goes to: a seat, or NO_SEAT for the pile. */
static Seat draw_holder(const RobberyTable *table, Slip slip, SeatSet seats, int undrawn, Rng *rng)
{
    enum { GRAIN = 100 };
    int weight[MOST_SEATS + 1] = {0};
    int total = undrawn * GRAIN;
    FOR_EACH_SEAT (seat, seats)
        total += weight[seat] = (int)(GRAIN * robbery_evidence(table, seat, slip));
    int lot = rng_below(rng, total);
    FOR_EACH_SEAT (seat, seats)
        if ((lot -= weight[seat]) < 0)
            return seat;
    return NO_SEAT;
}

void robbery_guess_slips(const RobberyTable *table, Pile pile, Rng *rng, Slip slips[MOST_SEATS + 1])
{
    SeatSet blank = 0;
    int undrawn = table->options.slips - table->players;
    FOR_EACH_SEAT (seat, seats_all(table->players))
        blank |= slips[seat] ? 0 : SEAT(seat);
    for (Slip slip = SLIP_FAILURE; slip <= SLIP_KNIFE; slip++) {
        int copies = pile_of(slip) == pile ? robbery_slips_in_pile(&table->options, slip) : 0;
        FOR_EACH_SEAT (seat, seats_all(table->players))
            copies -= slips[seat] == slip;
        for (; copies > 0; copies--) {
            Seat holder = draw_holder(table, slip, blank, undrawn, rng);
            slips[holder] = slip;
            blank &= ~SEAT(holder);
            undrawn -= holder == NO_SEAT;
        }
    }
    FOR_EACH_SEAT (seat, blank)
        slips[seat] = pile == PILE_JOB ? SLIP_SUCCESS : SLIP_NOTHING;
}
