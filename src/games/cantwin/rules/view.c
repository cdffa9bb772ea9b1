#include "games/cantwin/rules/cantwin.h"

#include <string.h>

void cantwin_observe(const CantWin *game, Seat seat, CantWinView *view)
{
    memset(view, 0, sizeof *view);
    view->table = game->table;
    view->seat = seat;
    if (seat != SPECTATOR)
        view->own = game->secrets[seat];
    if (game->table.phase == PHASE_OVER)
        for (Seat other = 1; other <= game->table.players; other++)
            view->discards[other] = game->secrets[other].discard;
}

static bool has_discarded(const CantWinTable *table, Seat seat)
{
    SeatSet still_to = table->phase == PHASE_DISCARD ? table->awaited : 0;
    return table->dealt_extra & ~still_to & SEAT(seat);
}

static bool has_picked(const CantWinTable *table, Seat seat)
{
    return table->phase == PHASE_PICK && !(table->awaited & SEAT(seat));
}

bool cantwin_has_aimed(const CantWinTable *table, Seat seat)
{
    return table->phase == PHASE_AIM && table->turns[table->turn].revealed[seat] == FIRST_GUN &&
           !(table->awaited & SEAT(seat));
}

int cantwin_hand_size(const CantWinTable *table, Seat seat)
{
    int dealt = table->turn_count + ((table->dealt_extra & SEAT(seat)) != 0);
    return dealt - has_discarded(table, seat) - cantwin_turns_revealed(table) - has_picked(table, seat);
}

/* Either gun crosses off the other. */
static CardSet without(CardSet cards, Card card)
{
    if (card < FIRST_GUN)
        return cards & ~CARD(card);
    return cards & ~CARD(cards & CARD(SECOND_GUN) ? SECOND_GUN : FIRST_GUN);
}

CardSet cantwin_unseen(const CantWinView *view)
{
    const CantWinTable *table = &view->table;
    CardSet unseen = cantwin_cards_in_play(&table->loot, table->players);
    FOR_EACH_CARD (card, view->own.hand)
        unseen = without(unseen, card);
    unseen = without(without(unseen, view->own.pick), view->own.discard);
    for (int turn = 0; turn < cantwin_turns_revealed(table); turn++)
        for (Seat seat = 1; seat <= table->players; seat++)
            unseen = without(unseen, table->turns[turn].revealed[seat]);
    return unseen;
}

static uint8_t imagine_aim(const CantWinTable *table, Rng *rng)
{
    SeatSet targets = cantwin_targets(table);
    for (int skipped = rng_below(rng, seats_count(targets) + 1); skipped > 0; skipped--)
        targets &= targets - 1;
    return (uint8_t)seats_first(targets);
}

void cantwin_imagine(const CantWinView *view, Rng *rng, CantWin *game)
{
    const CantWinTable *table = &view->table;
    memset(game, 0, sizeof *game);
    game->table = *table;
    Card pile[SECOND_GUN] = {0};
    cantwin_shuffle(cantwin_unseen(view), chance_from_rng(rng), pile);
    const Card *next = pile;
    for (Seat seat = 1; seat <= table->players; seat++) {
        CantWinSecrets *secrets = &game->secrets[seat];
        if (seat == view->seat) {
            *secrets = view->own;
            continue;
        }
        for (int size = cantwin_hand_size(table, seat); size > 0; size--)
            secrets->hand = cantwin_with_card(secrets->hand, *next++);
        if (has_discarded(table, seat))
            secrets->discard = table->phase == PHASE_OVER ? view->discards[seat] : *next++;
        if (has_picked(table, seat))
            secrets->pick = *next++;
        if (cantwin_has_aimed(table, seat))
            secrets->aim = imagine_aim(table, rng);
    }
}

int cantwin_legal_moves(const CantWinView *view, CantWinMove moves[CANTWIN_MOST_MOVES])
{
    const CantWinTable *table = &view->table;
    int count = 0;
    if (!(table->awaited & SEAT(view->seat)))
        return 0;
    if (table->phase == PHASE_AIM) {
        SeatSet targets = cantwin_targets(table);
        FOR_EACH_SEAT (target, targets)
            moves[count++] = (CantWinMove){CANTWIN_SHOOT, .target = target};
        moves[count++] = (CantWinMove){CANTWIN_HOLD};
        return count;
    }
    FOR_EACH_CARD (card, view->own.hand & ~CARD(SECOND_GUN))
        moves[count++] = (CantWinMove){table->phase == PHASE_DISCARD ? CANTWIN_DISCARD : CANTWIN_PLAY, card};
    return count;
}

bool cantwin_random_move(const CantWinView *view, Rng *rng, CantWinMove *move)
{
    CantWinMove moves[CANTWIN_MOST_MOVES + 1];
    int count = cantwin_legal_moves(view, moves);
    if (count == 0)
        return false;
    /* Two guns are one move, which is listed last, but two cards. */
    if (view->table.phase != PHASE_AIM && view->own.hand & CARD(SECOND_GUN)) {
        moves[count] = moves[count - 1];
        count++;
    }
    *move = moves[rng_below(rng, count)];
    return true;
}
