/* The places of the values that robbery_measure sets. */
#pragma once

#include "games/robbery/rules/robbery.h"

enum { STAGE, POT, ALL_OFFERS, ALL_ATTACKS, ALL_ELIMINATED, ALL_CLAIMS, ALL_LIES, OUTCOME, INEQUALITY };

enum {
    JOB,
    WEAPON,
    CLAIMS,
    LIES,
    OFFERS,
    ATTACKS,
    ELIMINATED,
    SHARE,
    KEPT,
    NET,
    JOB_LIES,
    WEAPON_LIES,
    ANNOUNCED,
    BLUFFED,
    THREATENED,
    FIRST_STRIKES,
    STRUCK,
    STRUCK_SEEMING_ARMED,
};

/* The values of OUTCOME. */
enum { ENDED_IN_A_DEAL, ENDED_BY_TIME, STOPPED };
