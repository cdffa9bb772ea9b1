#include "deck/loot.h"

/* `sign` is 1 for the highest and -1 for the lowest. */
static CardSet extreme(const Loot *loot, CardSet cards, int sign)
{
    CardSet best = 0;
    FOR_EACH_CARD (card, cards) {
        int lead = best ? sign * (loot->number[card] - loot->number[cards_first(best)]) : 1;
        if (lead > 0)
            best = CARD(card);
        else if (lead == 0)
            best |= CARD(card);
    }
    return best;
}

CardSet loot_highest(const Loot *loot, CardSet cards)
{
    return extreme(loot, cards, 1);
}

CardSet loot_lowest(const Loot *loot, CardSet cards)
{
    return extreme(loot, cards, -1);
}

static CardSet named_by_one(const Loot *loot, Card card, CardSet rivals)
{
    CardSet named = loot->bars[card] & rivals;
    if (loot->name_highest & CARD(card))
        named |= loot_highest(loot, rivals);
    if (loot->name_lowest & CARD(card))
        named |= loot_lowest(loot, rivals);
    return named & ~CARD(card);
}

CardSet loot_named_by(const Loot *loot, CardSet rules, CardSet rivals)
{
    CardSet named = 0;
    FOR_EACH_CARD (card, rules)
        named |= named_by_one(loot, card, rivals);
    return named;
}

CardSet loot_naming(const Loot *loot, CardSet rules, CardSet rivals, Card card)
{
    CardSet naming = 0;
    FOR_EACH_CARD (rule, rules)
        if (named_by_one(loot, rule, rivals) & CARD(card))
            naming |= CARD(rule);
    return naming;
}
