/* So many times in a period, on average. Up to four periods' worth may come at once. */
#pragma once

#include "room/room.h"

enum { A_SECOND = 1000, A_MINUTE = 60 * A_SECOND, SAVED_PERIODS = 4 };

typedef struct {
    int times;
    int period; /* in milliseconds */
} Rate;

/* The time at which all that was spent will have been earned. Zero has spent nothing. */
typedef double Debt;

static inline bool rate_allows(Rate rate, Debt debt, Millis now)
{
    return debt + (double)rate.period / rate.times <= (double)(now + SAVED_PERIODS * rate.period);
}

static inline bool rate_spend(Rate rate, Debt *debt, Millis now)
{
    if (!rate_allows(rate, *debt, now))
        return false;
    *debt = (*debt > (double)now ? *debt : (double)now) + (double)rate.period / rate.times;
    return true;
}
