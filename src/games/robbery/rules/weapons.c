#include "games/robbery/rules/referee.h"

#include <string.h>

Slip robbery_hidden_weapon(const RobberyTable *table, Seat seat, const RobberySecrets *own)
{
    Slip drawn = own->drew[PILE_WEAPON];
    return is_weapon(drawn) && !table->player[seat].exposed ? drawn : NO_SLIP;
}

int robbery_open_weapons(const RobberyTable *table, Seat holder, Slip kind)
{
    int count = 0;
    for (int i = 0; i < table->weapon_count; i++)
        count += table->weapons[i].holder == holder && table->weapons[i].kind == kind;
    return count;
}

int robbery_unexposed(const RobberyTable *table, Slip kind)
{
    int count = robbery_slips_in_pile(&table->options, kind);
    for (int i = 0; i < table->weapon_count; i++)
        count -= table->weapons[i].kind == kind;
    return count;
}

/* `step` is 1 or -1. */
static SeatSet neighbour(const RobberyTable *table, Seat seat, int step)
{
    Seat other = seat;
    do
        other = 1 + (other - 1 + step + table->players) % table->players;
    while (other != seat && !(table->alive & SEAT(other)) && !table->options.empty_seats_block);
    return SEAT(other);
}

SeatSet robbery_reach(const RobberyTable *table, Seat seat, Slip kind)
{
    SeatSet others = table->alive & ~SEAT(seat);
    return kind == SLIP_GUN ? others : others & (neighbour(table, seat, 1) | neighbour(table, seat, -1));
}

void expose_weapon(Robbery *game, Seat seat)
{
    RobberyTable *table = &game->table;
    Slip hidden = robbery_hidden_weapon(table, seat, &game->secrets[seat]);
    if (hidden)
        table->weapons[table->weapon_count++] = (OpenWeapon){hidden, .holder = seat};
    table->player[seat].exposed = game->secrets[seat].drew[PILE_WEAPON];
}

/* It goes to the end of the list, so that those on the table stand in the order in which they fell. */
static void drop(RobberyTable *table, Seat holder, Slip kind, Seat barred)
{
    int at = 0;
    while (table->weapons[at].holder != holder || table->weapons[at].kind != kind)
        at++;
    int last = table->weapon_count - 1;
    memmove(&table->weapons[at], &table->weapons[at + 1], (size_t)(last - at) * sizeof(OpenWeapon));
    table->weapons[last] = (OpenWeapon){kind, NO_SEAT, barred, .dropped_by = holder};
}

static void eliminate(Robbery *game, Seat victim, Seat attacker)
{
    RobberyTable *table = &game->table;
    expose_weapon(game, victim);
    for (Slip kind = SLIP_GUN; kind <= SLIP_KNIFE; kind++)
        while (robbery_open_weapons(table, victim, kind))
            drop(table, victim, kind, attacker);
    for (Seat seat = 1; seat <= table->players; seat++) {
        Seat *says = table->player[seat].says;
        withdraw_offer(table, seat);
        for (Statement kind = SAYS_THREAT; kind < STATEMENT_KINDS; kind++)
            says[kind] = seat == victim || says[kind] == victim ? NO_SEAT : says[kind];
    }
    table->alive &= ~SEAT(victim);
    table->player[victim].eliminated_by = attacker;
}

static bool allows_weapon(const RobberyTable *table, Seat seat, const RobberySecrets *own, Slip kind,
                          bool called, Error *error)
{
    bool hidden = robbery_hidden_weapon(table, seat, own) == kind;
    bool has_secret = hidden && !own->owned_up;
    bool has_known = (hidden && own->owned_up) || robbery_open_weapons(table, seat, kind) > 0;
    if (!has_secret && !has_known)
        return refuse(error, "no_weapon", "this seat holds no %s", SLIP_WORDS[kind]);
    if (called && !has_known)
        return refuse(error, "no_call", "a secret %s always hits, so the attack carries no call",
                      SLIP_WORDS[kind]);
    if (!called && !has_secret)
        return refuse(error, "needs_call", "a known %s needs a call: heads or tails", SLIP_WORDS[kind]);
    return true;
}

bool allows_target(const RobberyTable *table, Seat seat, const RobberyMove *move, Error *error)
{
    Seat target = move->target;
    if (target < 1 || target > table->players)
        return refuse(error, "no_such_seat", "there is no seat %d", target);
    if (target == seat)
        return refuse(error, "bad_target", "nobody can %s themselves",
                      is_attack(move->verb) ? "attack" : ROBBERY_VERBS[move->verb]);
    return table->alive & SEAT(target) ||
           refuse(error, "bad_target", "seat %d is eliminated already", target);
}

bool allows_attack(const RobberyTable *table, Seat seat, const RobberySecrets *own, const RobberyMove *move,
                   Error *error)
{
    Slip kind = weapon_of(move->verb);
    Seat target = move->target;
    if (!allows_weapon(table, seat, own, kind, move->side != NO_CALL, error) ||
        !allows_target(table, seat, move, error))
        return false;
    return robbery_reach(table, seat, kind) & SEAT(target) ||
           refuse(error, "out_of_reach", "a knife reaches only a neighbour, and seat %d is not one", target);
}

bool attack(Robbery *game, Seat seat, const RobberyMove *move)
{
    RobberyTable *table = &game->table;
    /* With a call, a weapon that all have seen is used first: a like one that was only claimed stays
     * unproved. */
    if (move->side == NO_CALL || !robbery_open_weapons(table, seat, weapon_of(move->verb)))
        expose_weapon(game, seat);
    table->player[seat].attacks++;
    if (move->side == NO_CALL)
        eliminate(game, move->target, seat);
    else
        table->stage = STAGE_COIN;
    return move->side == NO_CALL;
}

bool settle_attack(Robbery *game, const RobberyEvent *attempt, CoinSide fell)
{
    RobberyTable *table = &game->table;
    table->stage = STAGE_TALKS;
    if (fell == attempt->side)
        eliminate(game, attempt->target, attempt->seat);
    else
        drop(table, attempt->seat, attempt->slip, table->options.fumbler_may_take ? NO_SEAT : attempt->seat);
    return fell == attempt->side;
}

/* The place of the first dropped weapon of the kind that `seat` may take, or -1. */
static int first_within_reach(const RobberyTable *table, Seat seat, Slip kind)
{
    for (int at = 0; at < table->weapon_count; at++) {
        const OpenWeapon *weapon = &table->weapons[at];
        if (weapon->holder == NO_SEAT && weapon->kind == kind && weapon->barred != seat)
            return at;
    }
    return -1;
}

static bool refuse_taking(const RobberyTable *table, Seat seat, Slip kind, Error *error)
{
    const char *name = SLIP_WORDS[kind];
    Seat taker = NO_SEAT;
    for (int at = 0; at < table->weapon_count; at++) {
        const OpenWeapon *weapon = &table->weapons[at];
        if (weapon->kind != kind || !weapon->dropped_by)
            continue;
        if (weapon->holder == NO_SEAT && weapon->dropped_by == seat)
            return refuse(error, "own_fumble", "at this table, whoever fumbles a %s may not take it back",
                          name);
        if (weapon->holder == NO_SEAT)
            return refuse(error, "own_victim", "nobody may take the %s of a player whom they eliminated",
                          name);
        taker = weapon->holder;
    }
    if (taker)
        return refuse(error, "already_taken", "seat %d took the %s first", taker, name);
    return refuse(error, "nothing_to_take", "there is no %s on the table", name);
}

bool allows_taking(const RobberyTable *table, Seat seat, Slip kind, Error *error)
{
    return first_within_reach(table, seat, kind) >= 0 || refuse_taking(table, seat, kind, error);
}

void take_weapon(RobberyTable *table, Seat seat, Slip kind)
{
    OpenWeapon *weapon = &table->weapons[first_within_reach(table, seat, kind)];
    weapon->holder = seat;
    weapon->barred = NO_SEAT;
}
