#include "games/cantwin/bots/advice.h"

#include "games/cantwin/words/story.h"

static void give(Decision *decision, Reason reason, Seat about, Card card)
{
    decision->reason = REASONS[reason].key;
    decision->about = about;
    decision->value = card;
}

/* The highest of `cards` that the rule of `card` names and that could otherwise still win. */
static Card best_spoiled(const CantWinTable *table, Card card, CardSet cards)
{
    CardSet spoiled = 0;
    FOR_EACH_CARD (named, cards & table->loot.bars[card])
        spoiled |= cantwin_barred_for_good_by(table, named) ? 0 : CARD(named);
    return cards_first(loot_highest(&table->loot, spoiled));
}

static void explain_discard(const CantWinView *view, Card card, Decision *decision)
{
    if (CARD(card) & GUNS) {
        give(decision, REASON_DISCARD_GUN, NO_SEAT, NO_CARD);
        return;
    }
    Card own = best_spoiled(&view->table, card, view->own.hand);
    give(decision, own ? REASON_DISCARD_BARS_OWN : REASON_DISCARD_WEAKEST, NO_SEAT, own);
}

static Seat owner_of(const CantWinTable *table, Card top)
{
    Seat seat = 1;
    while (table->top[seat] != top)
        seat++;
    return seat;
}

static void explain_pick(const CantWinView *view, Card card, Decision *decision)
{
    const CantWinTable *table = &view->table;
    if (CARD(card) & GUNS) {
        give(decision, REASON_PLAY_GUN, NO_SEAT, NO_CARD);
        return;
    }
    Card barring = cards_first(cantwin_barred_for_good_by(table, card));
    Card rival = best_spoiled(table, card, cantwin_tops(table) & ~CARD(table->top[view->seat]));
    if (barring)
        give(decision, REASON_PLAY_BARRED, NO_SEAT, barring);
    else if (rival)
        give(decision, REASON_PLAY_BARS_RIVAL, owner_of(table, rival), rival);
    else
        give(decision, REASON_PLAY_BEST_ODDS, NO_SEAT, NO_CARD);
}

static void explain_shot(const CantWinView *view, Seat target, Decision *decision)
{
    const CantWinTable *table = &view->table;
    Card card = table->turns[table->turn].revealed[target];
    Card own = best_spoiled(table, card, view->own.hand | CARD(table->top[view->seat]));
    give(decision, own ? REASON_SHOOT_THREAT : REASON_SHOOT_BEST_ODDS, target, own ? own : card);
}

void advice_for_move(const CantWinView *view, CantWinMove move, Decision *decision)
{
    CantWinMove moves[CANTWIN_MOST_MOVES];
    if (cantwin_legal_moves(view, moves) == 1)
        give(decision, REASON_ONLY_MOVE, NO_SEAT, NO_CARD);
    else if (move.verb == CANTWIN_DISCARD)
        explain_discard(view, move.card, decision);
    else if (move.verb == CANTWIN_PLAY)
        explain_pick(view, move.card, decision);
    else if (move.verb == CANTWIN_SHOOT)
        explain_shot(view, move.target, decision);
    else
        give(decision, REASON_HOLD_FIRE, NO_SEAT, NO_CARD);
}

void advice_to_wait(Decision *decision)
{
    give(decision, REASON_WAIT, NO_SEAT, NO_CARD);
}

void advice_tell(const Decision *decision, const Deck *deck, const Cast *cast, Text *out)
{
    Text card = {0};
    if (decision->value != NO_CARD)
        deck_tell_card(deck, decision->value, &card);
    sentence_add_reason(out, REASONS, decision->reason, blank_seat(cast, decision->about), card);
}
