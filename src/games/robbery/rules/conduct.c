/* What the table remembers of each player, long after the events have scrolled away. */
#include "games/robbery/rules/referee.h"

int robbery_lies_exposed(const RobberyPlayer *player, Pile pile)
{
    int claims = 0, true_at_most = 0;
    Slip proven = robbery_proven(player, pile);
    for (Slip slip = SLIP_SUCCESS; slip <= SLIP_NOTHING; slip++) {
        int times = pile_of(slip) == pile ? player->times_claimed[slip] : 0;
        claims += times;
        if ((!proven || slip == proven) && times > true_at_most)
            true_at_most = times;
    }
    return claims - true_at_most;
}

SeatSet robbery_bluffed(const RobberyPlayer *player, const Slip drew[PILE_COUNT])
{
    return player->conduct.threatened_unarmed |
           (is_weapon(drew[PILE_WEAPON]) ? 0 : player->conduct.threatened_unproven);
}

bool robbery_announced(const Robbery *game, Seat seat)
{
    return game->table.player[seat].conduct.announced & 1U << game->secrets[seat].drew[PILE_WEAPON];
}

bool robbery_posed_as_armed(const Robbery *game, Seat seat)
{
    return game->secrets[seat].drew[PILE_WEAPON] == SLIP_NOTHING &&
           game->table.player[seat].conduct.announced;
}

void remember_mention(RobberyPlayer *player, Slip slip)
{
    player->conduct.announced |= is_weapon(slip) && !player->attacks ? 1U << slip : 0;
}

static bool holds_openly(const RobberyTable *table, Seat seat)
{
    return robbery_open_weapons(table, seat, SLIP_GUN) || robbery_open_weapons(table, seat, SLIP_KNIFE);
}

static void remember_first_strike(RobberyTable *table, Seat seat, Seat target)
{
    RobberyPlayer *victim = &table->player[target];
    table->player[seat].conduct.first_strikes++;
    victim->conduct.struck++;
    victim->conduct.struck_seeming_armed +=
        (!victim->exposed && is_weapon(victim->claim[PILE_WEAPON])) || holds_openly(table, target);
}

static void remember_threat(RobberyTable *table, Seat seat, Seat target)
{
    RobberyPlayer *player = &table->player[seat];
    Conduct *conduct = &player->conduct;
    conduct->threatened |= SEAT(target);
    if (holds_openly(table, seat))
        return;
    conduct->threatened_unarmed |= player->exposed ? SEAT(target) : 0;
    conduct->threatened_unproven |= player->exposed ? 0 : SEAT(target);
}

static void remember_attack(RobberyPlayer *player, Seat target)
{
    Conduct *conduct = &player->conduct;
    conduct->attacked |= SEAT(target);
    conduct->carried_out |= player->says[SAYS_THREAT] == target ? SEAT(target) : 0;
    conduct->betrayed |= player->says[SAYS_PROMISE] == target ? SEAT(target) : 0;
    conduct->attacked_at = conduct->moved_at;
    conduct->calm_moves = 0;
}

static bool is_refusal(const RobberyTable *table, Seat seat, const RobberyMove *move)
{
    if (move->verb < ROBBERY_OFFER || move->verb > ROBBERY_UNBACK)
        return false;
    const Offer *leading = robbery_leading_offer(table);
    if (!leading || move->offer == leading->id)
        return false;
    return 2 * seats_count(robbery_backers(table, leading->id) & ~SEAT(seat)) >=
           seats_count(table->alive) - 1;
}

void remember_move(RobberyTable *table, Seat seat, const RobberyMove *move)
{
    RobberyPlayer *player = &table->player[seat];
    Conduct *conduct = &player->conduct;
    conduct->moved_at = table->event_count + 1;
    conduct->calm_moves += table->stage == STAGE_TALKS;
    conduct->refusals += is_refusal(table, seat, move);
    if (move->verb == ROBBERY_OFFER)
        conduct->offered_at = conduct->moved_at;
    if (move->verb == ROBBERY_OFFER || move->verb == ROBBERY_BACK)
        conduct->backed_at = conduct->moved_at;
    if (is_attack(move->verb)) {
        remember_attack(player, move->target);
        if (!table->player[move->target].attacks)
            remember_first_strike(table, seat, move->target);
    }
    if (is_statement(move->verb))
        conduct->said_at[statement_of(move->verb)] = conduct->moved_at;
    if (move->verb == ROBBERY_THREATEN)
        remember_threat(table, seat, move->target);
}
