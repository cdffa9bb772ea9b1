/* `easy` plays as a newcomer does: it saves a high card that looks safe for last, gets rid of guns and barred
 * cards first, and shoots the highest number. It neither counts cards nor thinks about the other hands. */
#include "games/cantwin/bots/bots.h"

/* It has no plan for this many of its moves in a hundred, though it still never ends on a gun by choice. */
enum { WHIM_PERCENT = 25 };

static Card any_of(CardSet cards, Rng *rng)
{
    for (int skip = rng_below(rng, cards_count(cards)); skip > 0; skip--)
        cards &= cards - 1;
    return cards_first(cards);
}

static Card least_wanted(const CantWinView *view, Rng *rng)
{
    const Loot *loot = &view->table.loot;
    CardSet hand = view->own.hand;
    if (hand & GUNS)
        return FIRST_GUN;
    if (rng_percent(rng, WHIM_PERCENT))
        return any_of(hand, rng);

    CardSet barred = 0, rules = cantwin_stacked(&view->table) | hand;
    FOR_EACH_CARD (card, rules)
        barred |= loot->bars[card];
    return any_of(hand & barred ? hand & barred : loot_lowest(loot, hand), rng);
}

static CantWinMove shoot_the_highest(const CantWinTable *table, Rng *rng)
{
    const Card *revealed = table->turns[table->turn].revealed;
    SeatSet targets = cantwin_targets(table);
    CardSet cards = 0;
    FOR_EACH_SEAT (seat, targets)
        cards |= CARD(revealed[seat]);
    Card highest = cards ? any_of(loot_highest(&table->loot, cards), rng) : NO_CARD;
    FOR_EACH_SEAT (seat, targets)
        if (revealed[seat] == highest)
            return (CantWinMove){CANTWIN_SHOOT, .target = seat};
    return (CantWinMove){CANTWIN_HOLD};
}

CantWinMove cantwin_easy_move(const CantWinView *view, Rng *rng)
{
    if (view->table.phase == PHASE_AIM)
        return shoot_the_highest(&view->table, rng);
    CantWinVerb verb = view->table.phase == PHASE_DISCARD ? CANTWIN_DISCARD : CANTWIN_PLAY;
    return (CantWinMove){verb, .card = least_wanted(view, rng)};
}
