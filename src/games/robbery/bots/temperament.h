/* The Robbery's bots: one way of thinking, and a few numbers that give each its temperament. */
#pragma once

#include "bots/bot.h"
#include "games/robbery/words/talk.h"

/* TRAITS says what each number means. */
typedef struct {
    int greed, concession, floor, envy;
    int guile, swagger, candour, charm;
    int fear, suspicion, ambition, grudge, pressure, restraint, thrift;
    Voice voice;
} Temperament;

typedef struct {
    const char *name;
    const char *meaning;
    size_t offset;   /* of an int in Temperament */
    int least, most; /* for a search */
} Trait;

/* Ends in {0}. */
extern const Trait TRAITS[];

/* How one of ROBBERY_ROSTER's bots plays in that seat: `normal` differs by seat. NULL for `random`. */
const Temperament *temperament_of(const Bot *bot, Seat seat);

/* A bot with any temperament, which it borrows. */
Bot temperament_bot(const Temperament *temperament);

extern const Roster ROBBERY_ROSTER;
extern const Lesson ROBBERY_LESSON;
