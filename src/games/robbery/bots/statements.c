/* A bot's threats, promises and accusations. None depends on whether it is armed, and each has a limit, so
 * that bots fall silent when nothing happens. */
#include "game/due.h"
#include "games/robbery/bots/mind.h"

enum { MOVES_FOR_REMARKS = 3 }; /* its first few, and as many again after an attack of its own */

static bool state(Mind *mind, RobberyVerb verb, Seat target, Motive motive)
{
    return choose_if_allowed(mind, (RobberyMove){verb, .target = target}, motive);
}

static int standing(const Mind *mind, Statement kind, Seat target)
{
    int count = 0;
    FOR_EACH_SEAT (seat, mind->table->alive)
        count += mind->table->player[seat].says[kind] == target;
    return count;
}

bool consider_bullying(Mind *mind, SeatSet losers)
{
    SeatSet backers = robbery_backers(mind->table, mind->table->player[mind->seat].backs);
    SeatSet targets = losers & mind->others & ~backers & ~conduct_of(mind, mind->seat)->threatened;
    return mind->table->options.talk && targets && money_is_at_stake(mind) &&
           rng_percent(mind->rng, mind->temperament->swagger) &&
           state(mind, ROBBERY_THREATEN, floor_draw(targets, mind->rng), MOTIVE_THREATEN_GREEDY);
}

/* Each refusal brings one more of the backers out against a holdout. The last one missing, if only slow, is
 * coaxed first. */
bool consider_pressing(Mind *mind)
{
    const Seat *says = mind->table->player[mind->seat].says;
    SeatSet missing = mind->table->options.talk && mind->temperament->pressure > 0 ? holdouts(mind) : 0;
    if (says[SAYS_THREAT] && missing & SEAT(says[SAYS_THREAT]))
        return false;
    FOR_EACH_SEAT (seat, missing)
        if (conduct_of(mind, seat)->refusals > standing(mind, SAYS_THREAT, seat))
            return state(mind, ROBBERY_THREATEN, seat, MOTIVE_THREATEN_HOLDOUT);
    Seat last = seats_first(missing);
    if (seats_count(missing) != 1 || standing(mind, SAYS_THREAT, last) || says[SAYS_PROMISE] == last)
        return false;
    if (!standing(mind, SAYS_PROMISE, last))
        return rng_percent(mind->rng, mind->temperament->charm) &&
               state(mind, ROBBERY_PROMISE, last, MOTIVE_COAX);
    return rng_percent(mind->rng, mind->temperament->pressure) &&
           state(mind, ROBBERY_THREATEN, last, MOTIVE_THREATEN_HOLDOUT);
}

/* By public evidence alone, since its own slip must not show in what it says. */
static bool consider_accusing(Mind *mind)
{
    FOR_EACH_SEAT (seat, mind->others) {
        const RobberyPlayer *player = &mind->table->player[seat];
        if (standing(mind, SAYS_ACCUSATION, seat))
            continue;
        if (is_known_liar(mind, seat) && rng_percent(mind->rng, mind->temperament->grudge))
            return state(mind, ROBBERY_ACCUSE, seat, MOTIVE_ACCUSE_LIAR);
        if (!player->exposed && player->conduct.threatened &&
            rng_percent(mind->rng, mind->temperament->suspicion))
            return state(mind, ROBBERY_ACCUSE, seat, MOTIVE_ACCUSE_ARMED);
    }
    return false;
}

/* To somebody who seems armed, and so might strike first. */
static bool consider_promising(Mind *mind)
{
    FOR_EACH_SEAT (seat, mind->others & ~conduct_of(mind, mind->seat)->threatened) {
        bool seems_armed =
            open_danger(mind, seat) > 0 || is_weapon(mind->table->player[seat].claim[PILE_WEAPON]);
        if (seems_armed && seat != assailant(mind) && rng_percent(mind->rng, mind->temperament->charm))
            return state(mind, ROBBERY_PROMISE, seat, MOTIVE_PROMISE);
    }
    return false;
}

bool consider_remarking(Mind *mind)
{
    const Seat *says = mind->table->player[mind->seat].says;
    if (!mind->table->options.talk)
        return false;
    return (!says[SAYS_ACCUSATION] && consider_accusing(mind)) ||
           (!says[SAYS_PROMISE] && conduct_of(mind, mind->seat)->calm_moves < MOVES_FOR_REMARKS &&
            consider_promising(mind));
}
