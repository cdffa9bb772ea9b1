/* How a bot haggles. It wants the fair split, and at first perhaps more. Only a threat that it believes makes
 * it take less, however often it is asked.
 *
 * Talks end because greed shrinks with each of a bot's own offers, an unfair offer is dropped once somebody
 * has turned it down, and all follow the latest backing among the offers that are left. */
#include "games/robbery/bots/mind.h"

#include <math.h>
#include <string.h>

enum { FULL_WEIGHT = 5, FAILURES_WEIGHT = 4 }; /* in a greedy offer, for whoever has admitted a failure */

typedef struct {
    Mind *mind;
    const RobberyTable *table;
    FairSplit fair;
    Appraisal appraisals[MOST_SEATS + 1]; /* of the offers, by author */
    const Offer *backed;                  /* by this bot, or NULL */
    int extra;                            /* what it wants beyond its fair share */
} Talks;

static double percent_of_a_share(const RobberyTable *table, int percent)
{
    return (double)table->pot / seats_count(table->alive) * percent / 100;
}

static const Appraisal *appraisal_of(const Talks *talks, const Offer *offer)
{
    return &talks->appraisals[robbery_offer_author(talks->table, offer->id)];
}

static bool is_fair(const Talks *talks, const Offer *offer)
{
    return offer && !appraisal_of(talks, offer)->losers;
}

static Talks talks_of(Mind *mind)
{
    const RobberyTable *table = mind->table;
    const Temperament *temperament = mind->temperament;
    Talks talks = {mind, table, fair_split(table), .backed = backed_by(table, mind->seat)};
    FOR_EACH_SEAT (seat, table->alive)
        if (table->player[seat].offer.id)
            talks.appraisals[seat] = appraise(table, &talks.fair, table->player[seat].offer.shares);
    int greed = temperament->greed / (money_is_at_stake(mind) ? 1 : 4) -
                temperament->concession * table->player[mind->seat].offers;
    if (greed > 0 && mind->others && !is_fair(&talks, talks.backed))
        talks.extra = (int)percent_of_a_share(table, greed);
    return talks;
}

/* It is unfair, and somebody backs a fair offer, or has chosen another since it was made. */
static bool is_turned_down(const Talks *talks, const Offer *offer)
{
    int made_at = conduct_of(talks->mind, robbery_offer_author(talks->table, offer->id))->offered_at;
    FOR_EACH_SEAT (seat, is_fair(talks, offer) ? 0 : talks->table->alive) {
        const Offer *rival = backed_by(talks->table, seat);
        if (rival && rival != offer &&
            (is_fair(talks, rival) || conduct_of(talks->mind, seat)->backed_at > made_at))
            return true;
    }
    return false;
}

static bool is_good_enough(const Talks *talks, const Offer *offer)
{
    Seat seat = talks->mind->seat;
    return !(appraisal_of(talks, offer)->losers & SEAT(seat)) && !is_turned_down(talks, offer) &&
           (!talks->extra || appraisal_of(talks, offer)->gain[seat] >= talks->extra ||
            offer == &talks->table->player[seat].offer);
}

/* The backer for fear of whom it would accept the offer, or NO_SEAT. It sets the loss against the chance of
 * being put out, which would cost it a whole share. */
static Seat feared_backer(const Talks *talks, const Offer *offer)
{
    const Mind *mind = talks->mind;
    const Temperament *temperament = mind->temperament;
    const Appraisal *appraisal = appraisal_of(talks, offer);
    bool loses = appraisal->losers & SEAT(mind->seat);
    double loss = loses ? -appraisal->gain[mind->seat] : is_fair(talks, offer) ? talks->extra / 4.0 : 0;
    if (appraisal->shut_out & SEAT(mind->seat))
        loss = fmax(loss, 0) + percent_of_a_share(talks->table, temperament->envy);
    if (loss <= 0 || (loses && loss > percent_of_a_share(talks->table, 100 - temperament->floor)))
        return NO_SEAT;
    FOR_EACH_SEAT (backer, robbery_backers(talks->table, offer->id) & mind->others & ~appraisal->losers)
        if (menace(mind, backer) * percent_of_a_share(talks->table, 100 + 2 * temperament->fear) >= loss)
            return backer;
    return NO_SEAT;
}

static int last_backed_by_another(const Talks *talks, const Offer *offer)
{
    int latest = 0;
    FOR_EACH_SEAT (backer, robbery_backers(talks->table, offer->id) & talks->mind->others)
        if (conduct_of(talks->mind, backer)->backed_at > latest)
            latest = conduct_of(talks->mind, backer)->backed_at;
    return latest;
}

/* Of the offers that are good enough, the one that another player backed last; or NULL. */
static const Offer *favourite(const Talks *talks)
{
    const Offer *best = NULL;
    int latest = -1;
    FOR_EACH_SEAT (author, talks->table->alive) {
        const Offer *offer = &talks->table->player[author].offer;
        if (!offer->id || !is_good_enough(talks, offer))
            continue;
        int backed_at = 2 * last_backed_by_another(talks, offer) + (offer == talks->backed);
        if (backed_at > latest) {
            best = offer;
            latest = backed_at;
        }
    }
    return best;
}

static bool back(const Talks *talks, const Offer *offer, Motive motive, Seat about)
{
    talks->mind->value = offer->shares[talks->mind->seat];
    return offer != talks->backed &&
           choose(talks->mind, (RobberyMove){ROBBERY_BACK, .offer = offer->id}, motive, about);
}

static bool propose(const Talks *talks, const int shares[MOST_SEATS + 1], Motive motive, Seat about)
{
    RobberyMove move = {ROBBERY_OFFER};
    memcpy(move.values, shares, sizeof move.values);
    talks->mind->value = shares[talks->mind->seat];
    return choose(talks->mind, move, motive, about);
}

static const Offer *offer_saying(const RobberyTable *table, const int shares[MOST_SEATS + 1])
{
    FOR_EACH_SEAT (seat, table->alive) {
        const Offer *offer = &table->player[seat].offer;
        if (offer->id && memcmp(offer->shares, shares, sizeof offer->shares) == 0)
            return offer;
    }
    return NULL;
}

static bool back_willingly(const Talks *talks, const Offer *offer)
{
    const Mind *mind = talks->mind;
    Seat author = robbery_offer_author(talks->table, offer->id);
    if (appraisal_of(talks, offer)->gain[mind->seat] > 1)
        return back(talks, offer, MOTIVE_BACK_WINNING, author);
    if (assailant(mind))
        return back(talks, offer, MOTIVE_GRUDGING, assailant(mind));
    bool wanted_more = author == mind->seat || (talks->backed && !is_fair(talks, talks->backed));
    return back(talks, offer, wanted_more ? MOTIVE_BACK_WEARY : MOTIVE_BACK_FAIR, author);
}

/* Its first offer after an attack on it gives the attacker's share to the others. */
static bool consider_spite(const Talks *talks)
{
    const Mind *mind = talks->mind;
    Seat enemy = assailant(mind);
    if (!enemy || !mind->temperament->grudge ||
        conduct_of(mind, mind->seat)->offered_at > conduct_of(mind, enemy)->attacked_at)
        return false;
    RobberyTable without = *talks->table;
    without.alive &= ~SEAT(enemy);
    FairSplit split = fair_split(&without);
    return !offer_saying(talks->table, split.shares) &&
           propose(talks, split.shares, MOTIVE_OFFER_SPITE, enemy);
}

static bool admits_failure(const RobberyPlayer *player)
{
    return (player->shown[PILE_JOB] ? player->shown[PILE_JOB] : player->claim[PILE_JOB]) == SLIP_FAILURE;
}

/* False if it has nothing new to ask for. */
static bool consider_asking_for_more(const Talks *talks)
{
    const RobberyTable *table = talks->table;
    const Mind *mind = talks->mind;
    const int *fair = talks->fair.shares;
    int shares[MOST_SEATS + 1] = {0};
    double weight[MOST_SEATS + 1] = {0}, total = 0;
    int own = shares[mind->seat] = (int)fmin(table->pot, (double)fair[mind->seat] + talks->extra);
    FOR_EACH_SEAT (seat, mind->others)
        total += weight[seat] =
            (double)fair[seat] * (admits_failure(&table->player[seat]) ? FAILURES_WEIGHT : FULL_WEIGHT);
    FOR_EACH_SEAT (seat, mind->others)
        shares[seat] = total > 0 ? (int)fmin(fair[seat], (table->pot - own) * weight[seat] / total) : 0;
    const Offer *last = &table->player[mind->seat].offer;
    return !offer_saying(table, shares) && appraise(table, &talks->fair, shares).losers &&
           propose(talks, shares,
                   last->id && own < last->shares[mind->seat] ? MOTIVE_GIVE_GROUND : MOTIVE_OFFER_GREEDY,
                   NO_SEAT);
}

static bool propose_fair_split(const Talks *talks)
{
    const Mind *mind = talks->mind;
    const int *shares = talks->fair.shares;
    const Offer *leading = robbery_leading_offer(talks->table);
    Seat author = leading ? robbery_offer_author(talks->table, leading->id) : NO_SEAT;
    if (!mind->others)
        return propose(talks, shares, MOTIVE_OFFER_ALONE, NO_SEAT);
    if (assailant(mind))
        return propose(talks, shares, MOTIVE_GRUDGING, assailant(mind));
    if (leading && author != mind->seat && appraisal_of(talks, leading)->losers & SEAT(mind->seat))
        return propose(talks, shares, MOTIVE_COUNTER, author);
    return propose(talks, shares, talks->fair.is_even ? MOTIVE_OFFER_EVEN : MOTIVE_OFFER_STAKES, NO_SEAT);
}

/* It backs what it wants, and only a new offer can move the rest: they still back its old one, or it is one
 * against one and the other has spoken last. */
static bool consider_restating(const Talks *talks)
{
    const Mind *mind = talks->mind;
    const Offer *own = &talks->table->player[mind->seat].offer;
    SeatSet missing = mind->others & ~robbery_backers(talks->table, talks->backed->id);
    if (!is_fair(talks, talks->backed))
        return false;
    if (own != talks->backed)
        return missing == robbery_backers(talks->table, own->id) &&
               propose(talks, talks->backed->shares, MOTIVE_RESTATE, NO_SEAT);
    return seats_count(mind->others) == 1 && robbery_leading_offer(talks->table) != own &&
           propose_fair_split(talks);
}

bool consider_dealing(Mind *mind)
{
    Talks talks = talks_of(mind);
    if (!mind->others)
        return propose_fair_split(&talks);
    for (const Offer *offer = NULL; (offer = robbery_next_offer(mind->table, offer));) {
        Seat bully = feared_backer(&talks, offer);
        if (bully)
            return back(&talks, offer, MOTIVE_BACK_AFRAID, bully);
    }
    if (consider_spite(&talks))
        return true;
    const Offer *wanted = favourite(&talks);
    if (!wanted && talks.extra) {
        bool has_demand = talks.backed == &mind->table->player[mind->seat].offer;
        if ((has_demand && consider_bullying(mind, appraisal_of(&talks, talks.backed)->losers)) ||
            consider_asking_for_more(&talks))
            return true;
        talks.extra = 0;
        wanted = favourite(&talks);
    }
    if (!wanted)
        return propose_fair_split(&talks);
    return wanted == talks.backed ? consider_restating(&talks) : back_willingly(&talks, wanted);
}

bool consider_closing(Mind *mind)
{
    int id = mind->table->player[seats_first(mind->others)].backs;
    return id && robbery_backers(mind->table, id) == mind->others && consider_dealing(mind) &&
           mind->move.offer == id;
}
