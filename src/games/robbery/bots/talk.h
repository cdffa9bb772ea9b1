/* Why a Robbery bot acts: as a line of table talk, or as advice to a learner. */
#pragma once

#include "bots/bot.h"

/* A claim has one motive whether it is true or not, since the line is said aloud. */
typedef enum {
    MOTIVE_WAIT,
    MOTIVE_CLAIM_SUCCESS,
    MOTIVE_ADMIT_FAILURE,
    MOTIVE_PROVE_SUCCESS,
    MOTIVE_CLAIM_UNARMED,
    MOTIVE_CLAIM_ARMED,
    MOTIVE_PROVE_ARMED,
    MOTIVE_GRAB_TO_USE,
    MOTIVE_GRAB_FOR_SAFETY,
    MOTIVE_STRIKE_KILLER,
    MOTIVE_STRIKE_ARMED,
    MOTIVE_STRIKE_SUSPECT,
    MOTIVE_STRIKE_OBSTACLE,
    MOTIVE_OFFER_EVEN,
    MOTIVE_OFFER_EARNED,
    MOTIVE_OFFER_ARMED,
    MOTIVE_OFFER_GREEDY,
    MOTIVE_COUNTER_LOW,
    MOTIVE_COUNTER_WINNER,
    MOTIVE_GIVE_GROUND,
    MOTIVE_RESTATE,
    MOTIVE_BACK_FAIR,
    MOTIVE_BACK_WINNING,
    MOTIVE_BACK_AFRAID,
    MOTIVE_BACK_WEARY,
    MOTIVE_WHIM,
} Motive;

/* Its key in a Decision. */
const char *motive_key(Motive motive, bool aloud);

void robbery_tell_reason(const Decision *decision, const Deck *deck, const Cast *cast, Text *out);
