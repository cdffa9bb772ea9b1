/* What a bot says about its slips. It speaks of each once, armed or not, so that silence tells nothing. */
#include "games/robbery/bots/mind.h"

static bool has_spoken_of(const Mind *mind, Pile pile)
{
    const RobberyPlayer *self = &mind->table->player[mind->seat];
    return self->claim[pile] || robbery_proven(self, pile);
}

static bool claim(Mind *mind, Slip slip, Motive motive)
{
    return choose_if_allowed(mind, (RobberyMove){ROBBERY_CLAIM, .slip = slip}, motive);
}

static bool show(Mind *mind, Pile pile, Motive motive)
{
    return choose_if_allowed(mind, (RobberyMove){ROBBERY_SHOW, .pile = pile}, motive);
}

bool consider_job(Mind *mind)
{
    if (mind->table->stage != STAGE_JOB_TALK || has_spoken_of(mind, PILE_JOB))
        return false;
    bool succeeded = mind->view->own.drew[PILE_JOB] == SLIP_SUCCESS;
    if (succeeded && rng_percent(mind->rng, mind->temperament->swagger))
        return show(mind, PILE_JOB, MOTIVE_PROVE_SUCCESS);
    if (succeeded || rng_percent(mind->rng, mind->temperament->guile))
        return claim(mind, SLIP_SUCCESS, MOTIVE_CLAIM_SUCCESS);
    return claim(mind, SLIP_FAILURE, MOTIVE_ADMIT_FAILURE);
}

/* A weapon that it could have drawn, as far as the others know. */
static Slip believable_weapon(const Mind *mind)
{
    for (Slip kind = SLIP_GUN; kind <= SLIP_KNIFE; kind++)
        if (robbery_unexposed(mind->table, kind) > 0)
            return kind;
    return NO_SLIP;
}

bool consider_weapon_talk(Mind *mind)
{
    if (!money_is_at_stake(mind) || has_spoken_of(mind, PILE_WEAPON) || !believable_weapon(mind) ||
        !mind->others)
        return false;
    Slip drawn = mind->view->own.drew[PILE_WEAPON];
    bool boasts = rng_percent(mind->rng, mind->temperament->swagger);
    bool hides = rng_percent(mind->rng, mind->temperament->guile);
    if (rng_percent(mind->rng, mind->temperament->candour) && !is_weapon(drawn) && !boasts)
        return show(mind, PILE_WEAPON, MOTIVE_PROVE_UNARMED);
    if (!is_weapon(drawn))
        return boasts ? claim(mind, believable_weapon(mind), MOTIVE_CLAIM_ARMED)
                      : claim(mind, SLIP_NOTHING, MOTIVE_CLAIM_UNARMED);
    if (boasts && !hides)
        return show(mind, PILE_WEAPON, MOTIVE_PROVE_ARMED);
    return boasts || !hides ? claim(mind, drawn, MOTIVE_CLAIM_ARMED)
                            : claim(mind, SLIP_NOTHING, MOTIVE_CLAIM_UNARMED);
}
