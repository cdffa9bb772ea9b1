/* The Robbery's bots: one way of thinking, and a few numbers that give each its temperament. */
#pragma once

#include "bots/bot.h"

/* Money is in percent of an even share; the rest are chances in percent. */
typedef struct {
    int greed;      /* how much more than an even share it wants at first */
    int concession; /* how much less it wants after each offer that anybody makes */
    int floor;      /* the least that it ever settles for */
    int envy;       /* what it takes off an offer by which somebody else wins */
    int guile;      /* that it hides a failure, and a weapon */
    int swagger;    /* that it announces a weapon: a bluff, if it has none */
    int fear; /* at each decision, that it strikes at somebody who seems armed; half comes off its price */
    int ambition; /* at each decision, that it strikes at somebody who stands in the way of its offer */
} Temperament;

typedef struct {
    const char *name;
    const char *meaning;
    size_t offset; /* of an int in Temperament */
} Trait;

/* For reports. Ends in {0}. */
extern const Trait TRAITS[];

/* How one of ROBBERY_ROSTER's bots plays in that seat: `normal` differs by seat. NULL for `random`. */
const Temperament *temperament_of(const Bot *bot, Seat seat);

extern const Roster ROBBERY_ROSTER;
extern const Lesson ROBBERY_LESSON;
