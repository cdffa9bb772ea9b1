#include "games/cantwin/rules/cantwin.h"

CardSet cantwin_cards_in_play(const Loot *loot, int players)
{
    return loot_all(loot) | (players <= 4 ? CARD(FIRST_GUN) : GUNS);
}

CardSet cantwin_stacked(const CantWinTable *table)
{
    CardSet stacked = 0;
    for (Seat seat = 1; seat <= table->players; seat++)
        stacked |= table->stack[seat];
    return stacked;
}

CardSet cantwin_tops(const CantWinTable *table)
{
    CardSet tops = 0;
    for (Seat seat = 1; seat <= table->players; seat++)
        tops |= CARD(table->top[seat]);
    return tops & ~CARD(NO_CARD);
}

SeatSet cantwin_revealers(const CantWinTable *table, const Turn *turn, CardSet cards)
{
    SeatSet seats = 0;
    for (Seat seat = 1; seat <= table->players; seat++)
        if (cards & CARD(turn->revealed[seat]))
            seats |= SEAT(seat);
    return seats;
}

SeatSet cantwin_shooters(const CantWinTable *table, const Turn *turn, Seat seat)
{
    SeatSet shooters = 0;
    for (Seat shooter = 1; shooter <= table->players; shooter++)
        if (turn->target[shooter] == seat)
            shooters |= SEAT(shooter);
    return shooters;
}

/* The end */

CardSet cantwin_barred_by(const CantWinTable *table, Card card)
{
    return loot_naming(&table->loot, cantwin_stacked(table), cantwin_tops(table) | CARD(card), card);
}

CardSet cantwin_barred_for_good_by(const CantWinTable *table, Card card)
{
    CardSet stacked = cantwin_stacked(table);
    CardSet barring = 0;
    FOR_EACH_CARD (rule, stacked)
        if (table->loot.bars[rule] & CARD(card))
            barring |= CARD(rule);
    return barring;
}

bool cantwin_ended_on_gun(const CantWinTable *table, Seat seat)
{
    return table->phase == PHASE_OVER && table->turns[table->turn_count - 1].revealed[seat] == FIRST_GUN;
}

static void end_game(CantWinTable *table)
{
    table->phase = PHASE_OVER;
    CardSet tops = cantwin_tops(table);
    CardSet can_win = tops & ~loot_named_by(&table->loot, cantwin_stacked(table), tops);
    for (Seat seat = 1; seat <= table->players; seat++)
        if (cantwin_ended_on_gun(table, seat))
            can_win &= ~CARD(table->top[seat]);
    CardSet best = loot_highest(&table->loot, can_win);
    for (Seat seat = 1; seat <= table->players; seat++)
        if (best & CARD(table->top[seat]))
            table->winners |= SEAT(seat);
}

/* A turn */

static void begin_turn(CantWinTable *table)
{
    table->phase = PHASE_PICK;
    table->awaited = seats_all(table->players);
}

static CardSet still_standing(const CantWinTable *table, const Turn *turn)
{
    CardSet revealed = 0;
    for (Seat seat = 1; seat <= table->players; seat++)
        revealed |= CARD(turn->revealed[seat]);
    return revealed & ~(GUNS | turn->shot | turn->knocked_out);
}

SeatSet cantwin_targets(const CantWinTable *table)
{
    const Turn *turn = &table->turns[table->turn];
    return table->phase == PHASE_AIM ? cantwin_revealers(table, turn, still_standing(table, turn)) : 0;
}

/* All at once: a card that is knocked out still knocks others out. */
static void knock_out(const CantWinTable *table, Turn *turn)
{
    turn->contest = still_standing(table, turn);
    turn->knocked_out = loot_named_by(&table->loot, turn->contest, turn->contest);
}

static void fire_guns(CantWin *game, Turn *turn)
{
    for (Seat seat = 1; seat <= game->table.players; seat++) {
        turn->target[seat] = game->secrets[seat].aim;
        game->secrets[seat].aim = NO_SEAT;
        if (turn->target[seat] != NO_SEAT)
            turn->shot |= CARD(turn->revealed[turn->target[seat]]);
    }
}

static void finish_turn(CantWin *game)
{
    CantWinTable *table = &game->table;
    Turn *turn = &table->turns[table->turn];
    fire_guns(game, turn);
    if (!table->guns_fire_after)
        knock_out(table, turn);
    SeatSet survivors = cantwin_revealers(table, turn, still_standing(table, turn));
    FOR_EACH_SEAT (seat, survivors) {
        table->top[seat] = turn->revealed[seat];
        table->stack[seat] |= CARD(table->top[seat]);
    }
    if (++table->turn < table->turn_count)
        begin_turn(table);
    else
        end_game(table);
}

static void reveal(CantWin *game)
{
    CantWinTable *table = &game->table;
    Turn *turn = &table->turns[table->turn];
    for (Seat seat = 1; seat <= table->players; seat++) {
        turn->revealed[seat] = game->secrets[seat].pick;
        game->secrets[seat].pick = NO_CARD;
    }
    if (table->guns_fire_after)
        knock_out(table, turn);
    table->phase = PHASE_AIM;
    table->awaited = cantwin_revealers(table, turn, GUNS);
}

/* Moves on for as long as nobody is awaited. */
static void advance(CantWin *game)
{
    CantWinTable *table = &game->table;
    if (table->phase == PHASE_DISCARD && !table->awaited)
        begin_turn(table);
    if (table->phase == PHASE_PICK && !table->awaited)
        reveal(game);
    if (table->phase == PHASE_AIM && !table->awaited)
        finish_turn(game);
}

/* Moves */

/* A hand does not remember which gun it was dealt. */
static CardSet with_guns_alike(CardSet hand)
{
    return (hand & GUNS) == CARD(SECOND_GUN) ? hand ^ GUNS : hand;
}

static bool check_hands(const CantWinTable *table, const CardSet *hands, int turn_count, Error *error)
{
    CardSet dealt = 0;
    int guns = 0;
    for (Seat seat = 1; seat <= table->players; seat++) {
        int size = cards_count(hands[seat]);
        if (hands[seat] & dealt)
            return fail(error, "bad_deal", "card %d is dealt twice", cards_first(hands[seat] & dealt));
        if (size != turn_count && size != turn_count + 1)
            return fail(error, "bad_deal", "seat %d is dealt %d cards, but each gets %d or at most one more",
                        seat, size, turn_count);
        dealt |= hands[seat] & ~GUNS;
        guns += cards_count(hands[seat] & GUNS);
    }
    int guns_in_play = cards_count(cantwin_cards_in_play(&table->loot, table->players) & GUNS);
    if (dealt != loot_all(&table->loot))
        return fail(error, "bad_deal", "card %d is not dealt", cards_first(dealt ^ loot_all(&table->loot)));
    if (guns != guns_in_play)
        return fail(error, "bad_deal", "%d players play with %s, not %d", table->players,
                    guns_in_play == 1 ? "one gun" : "two guns", guns);
    return true;
}

bool cantwin_deal(CantWin *game, const CardSet hands[CANTWIN_MOST_SEATS + 1], Error *error)
{
    CantWinTable *table = &game->table;
    int turn_count = cards_count(cantwin_cards_in_play(&table->loot, table->players)) / table->players;
    if (table->phase != PHASE_DEAL)
        return fail(error, "bad_deal", "the cards have been dealt already");
    if (!check_hands(table, hands, turn_count, error))
        return false;
    for (Seat seat = 1; seat <= table->players; seat++) {
        game->secrets[seat].hand = with_guns_alike(hands[seat]);
        if (cards_count(hands[seat]) > turn_count)
            table->dealt_extra |= SEAT(seat);
    }
    table->turn_count = turn_count;
    table->phase = PHASE_DISCARD;
    table->awaited = table->dealt_extra;
    advance(game);
    return true;
}

static bool check_timing(const CantWinTable *table, Seat seat, CantWinVerb verb, Error *error)
{
    bool aims = verb == CANTWIN_SHOOT || verb == CANTWIN_HOLD;
    bool awaited = table->awaited & SEAT(seat);
    switch (table->phase) {
    case PHASE_DEAL: return fail(error, "not_dealt", "the cards have not been dealt yet");
    case PHASE_DISCARD:
        if (verb != CANTWIN_DISCARD)
            return fail(error, "discards_first", "play starts when all discards are made");
        return awaited || fail(error, "no_discard", "only a player with an extra card discards, once");
    case PHASE_PICK:
        if (verb == CANTWIN_DISCARD)
            return fail(error, "no_discard", "the time for discards is over");
        if (aims)
            return fail(error, "no_gun", "a gun is aimed only once all cards are revealed");
        return awaited || fail(error, "already_picked", "this seat has picked already, and a pick is final");
    case PHASE_AIM:
        if (!aims)
            return fail(error, "guns_first", "the guns must shoot or hold fire first");
        return awaited || fail(error, "no_gun", "this seat has no gun to aim");
    case PHASE_OVER: break;
    }
    return fail(error, "game_over", "the game is over");
}

static bool take_from_hand(CantWinSecrets *own, Card card, Card *place, Error *error)
{
    if (!(own->hand & CARD(card)))
        return card == FIRST_GUN ? fail(error, "not_in_hand", "there is no gun in this hand")
                                 : fail(error, "not_in_hand", "card %d is not in this hand", card);
    own->hand = with_guns_alike(own->hand & ~CARD(card));
    *place = card;
    return true;
}

static bool aim(const CantWinTable *table, CantWinSecrets *own, Seat target, Error *error)
{
    if (target < 1 || target > table->players)
        return fail(error, "no_such_seat", "there is no seat %d", target);
    if (!(cantwin_targets(table) & SEAT(target)))
        return fail(error, "bad_target", "seat %d has no loot card in play this turn", target);
    own->aim = (uint8_t)target;
    return true;
}

bool cantwin_apply(CantWin *game, Seat seat, CantWinMove move, Error *error)
{
    CantWinSecrets *own = &game->secrets[seat];
    if (!check_timing(&game->table, seat, move.verb, error))
        return false;
    if ((move.verb == CANTWIN_DISCARD && !take_from_hand(own, move.card, &own->discard, error)) ||
        (move.verb == CANTWIN_PLAY && !take_from_hand(own, move.card, &own->pick, error)) ||
        (move.verb == CANTWIN_SHOOT && !aim(&game->table, own, move.target, error)))
        return false;
    game->table.awaited &= ~SEAT(seat);
    advance(game);
    return true;
}
