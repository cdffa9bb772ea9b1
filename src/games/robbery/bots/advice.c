/* Hints: what a careful player would do about the decision at hand, and why. */
#include "games/robbery/bots/mind.h"
#include "games/robbery/words/story.h"

/* The offer that all the others back, or NULL. */
static const Offer *awaiting_only_me(const Mind *mind)
{
    const Offer *offer = backed_by(mind->table, seats_first(mind->others));
    return offer && robbery_backers(mind->table, offer->id) == mind->others ? offer : NULL;
}

static int net_by(const Mind *mind, const Offer *offer)
{
    return robbery_settle(mind->table, offer->shares).net[mind->seat];
}

/* Why not to back what the others want. */
static Reason objection(Mind *mind, const Offer *offer, Reason otherwise)
{
    FairSplit fair = fair_split(mind->table);
    if (!offer || !(appraise(mind->table, &fair, offer->shares).losers & SEAT(mind->seat)))
        return otherwise;
    mind->about = robbery_offer_author(mind->table, offer->id);
    mind->value = net_by(mind, offer);
    FOR_EACH_SEAT (backer, robbery_backers(mind->table, offer->id))
        if (mind->table->player[backer].says[SAYS_THREAT] == mind->seat && open_danger(mind, backer) == 0) {
            mind->about = backer;
            return REASON_ADVISE_BLUFF;
        }
    return REASON_ADVISE_REFUSE;
}

static Reason reason_for(Mind *mind)
{
    const RobberyTable *table = mind->table;
    switch (mind->move.verb) {
    case ROBBERY_TAKE: return REASON_ADVISE_GRAB;
    case ROBBERY_SHOOT:
    case ROBBERY_STAB: return REASON_ADVISE_STRIKE;
    case ROBBERY_THREATEN: return REASON_ADVISE_PRESS;
    case ROBBERY_BACK: {
        const Offer *offer = &table->player[robbery_offer_author(table, mind->move.offer)].offer;
        mind->value = net_by(mind, offer);
        return mind->motive == MOTIVE_BACK_AFRAID ? REASON_ADVISE_SETTLE
               : offer == awaiting_only_me(mind)  ? REASON_ADVISE_CLOSE
                                                  : REASON_ADVISE_BACK;
    }
    case ROBBERY_OFFER:
        if (mind->motive == MOTIVE_OFFER_SPITE)
            return REASON_ADVISE_SPITE;
        if (!mind->others)
            return REASON_ADVISE_ALONE;
        return objection(mind, robbery_leading_offer(table),
                         fair_split(table).is_even ? REASON_ADVISE_EVEN : REASON_ADVISE_STAKES);
    default: return REASON_ADVISE_JOB;
    }
}

void robbery_advise(const Bot *bot, const Game *game, const void *view, Rng *rng, Decision *decision)
{
    (void)game;
    Mind mind = mind_of(view, bot->traits, rng);
    bool acts = can_bargain(&mind)
                    ? consider_closing(&mind) || consider_grabbing(&mind) || consider_attacking(&mind) ||
                          consider_dealing(&mind) || consider_pressing(&mind)
                    : consider_job(&mind);
    Reason reason = acts ? reason_for(&mind) : objection(&mind, awaiting_only_me(&mind), REASON_ADVISE_WAIT);
    if (acts)
        robbery_format_move(&mind.move, mind.table->players, &decision->move);
    decision->reason = REASONS[reason].key;
    decision->about = mind.about;
    decision->value = mind.value;
}
