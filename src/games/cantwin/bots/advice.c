#include "games/cantwin/bots/advice.h"

#include <string.h>

typedef enum {
    WAIT,
    ONLY_MOVE,
    DISCARD_GUN,
    DISCARD_BARS_OWN,
    DISCARD_WEAKEST,
    PLAY_GUN,
    PLAY_BARRED,
    PLAY_BARS_RIVAL,
    PLAY_BEST_ODDS,
    SHOOT_THREAT,
    SHOOT_BEST_ODDS,
    HOLD_FIRE,
    REASON_COUNT,
} Reason;

/* In a sentence, # stands for the card in `value` and @ for the seat in `about`. */
static const struct {
    const char *key, *sentence;
} REASONS[REASON_COUNT] = {
    [WAIT] = {"wait", "There is nothing for you to decide now."},
    [ONLY_MOVE] = {"only_move", "It is your only move."},
    [DISCARD_GUN] = {"discard_gun", "A gun can't win, and your loot is worth more."},
    [DISCARD_BARS_OWN] = {"discard_bars_own", "Its rule would bar your own #."},
    [DISCARD_WEAKEST] = {"discard_weakest", "Your hand has its best chance without this card."},
    [PLAY_GUN] = {"play_gun", "Use the gun now: whoever ends on a gun loses."},
    [PLAY_BARRED] = {"play_barred", "# bars this card already, so spend it and save the others."},
    [PLAY_BARS_RIVAL] = {"play_bars_rival", "Its rule would bar #, which @ has on top."},
    [PLAY_BEST_ODDS] = {"play_best_odds", "Playing it now, and the rest later, gives your best chance."},
    [SHOOT_THREAT] = {"shoot_threat", "The card that @ played would bar your #."},
    [SHOOT_BEST_ODDS] = {"shoot_best_odds", "Your chance is best without the # that @ played."},
    [HOLD_FIRE] = {"hold_fire", "No shot would improve your chance."},
};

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
        give(decision, DISCARD_GUN, NO_SEAT, NO_CARD);
        return;
    }
    Card own = best_spoiled(&view->table, card, view->own.hand);
    give(decision, own ? DISCARD_BARS_OWN : DISCARD_WEAKEST, NO_SEAT, own);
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
        give(decision, PLAY_GUN, NO_SEAT, NO_CARD);
        return;
    }
    Card barring = cards_first(cantwin_barred_for_good_by(table, card));
    Card rival = best_spoiled(table, card, cantwin_tops(table) & ~CARD(table->top[view->seat]));
    if (barring)
        give(decision, PLAY_BARRED, NO_SEAT, barring);
    else if (rival)
        give(decision, PLAY_BARS_RIVAL, owner_of(table, rival), rival);
    else
        give(decision, PLAY_BEST_ODDS, NO_SEAT, NO_CARD);
}

static void explain_shot(const CantWinView *view, Seat target, Decision *decision)
{
    const CantWinTable *table = &view->table;
    Card card = table->turns[table->turn].revealed[target];
    Card own = best_spoiled(table, card, view->own.hand | CARD(table->top[view->seat]));
    give(decision, own ? SHOOT_THREAT : SHOOT_BEST_ODDS, target, own ? own : card);
}

void advice_for_move(const CantWinView *view, CantWinMove move, Decision *decision)
{
    CantWinMove moves[CANTWIN_MOST_MOVES];
    if (cantwin_legal_moves(view, moves) == 1)
        give(decision, ONLY_MOVE, NO_SEAT, NO_CARD);
    else if (move.verb == CANTWIN_DISCARD)
        explain_discard(view, move.card, decision);
    else if (move.verb == CANTWIN_PLAY)
        explain_pick(view, move.card, decision);
    else if (move.verb == CANTWIN_SHOOT)
        explain_shot(view, move.target, decision);
    else
        give(decision, HOLD_FIRE, NO_SEAT, NO_CARD);
}

void advice_to_wait(Decision *decision)
{
    give(decision, WAIT, NO_SEAT, NO_CARD);
}

void advice_tell(const Decision *decision, const Deck *deck, const Cast *cast, Text *out)
{
    const char *sentence = "";
    for (Reason reason = 0; decision->reason && reason < REASON_COUNT; reason++)
        if (strcmp(decision->reason, REASONS[reason].key) == 0)
            sentence = REASONS[reason].sentence;

    for (const char *letter = sentence; *letter; letter++) {
        if (*letter == '#')
            deck_tell_card(deck, decision->value, out);
        else if (*letter == '@')
            tell_seat(cast, decision->about, out);
        else
            text_add_char(out, *letter);
    }
}
