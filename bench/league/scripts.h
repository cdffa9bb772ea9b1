/* Simple ways to play The Robbery, and all their mixtures. They share no reasoning with the bots. */
#pragma once

#include "games/robbery/bots/temperament.h"

enum { ANYBODY, THE_ARMED, THE_UNARMED, THE_UNSEEN, HOLDOUTS, ATTACKERS };
enum { SILENT, DENIES, BLUFFS, SHOWS, SHOWS_IF_UNARMED };
enum { NO_STATEMENTS, THREATENS, PROMISES, ACCUSES };
enum { FOR_EVER = 12 };

typedef struct {
    int grabs;
    int secret_from, known_from; /* it attacks with such a weapon while at most so many are alive */
    int stops_at;                /* and more than so many */
    int prefers, insists;        /* whom it attacks, and whether it spares all others */
    int slip, statements;
    int demand;   /* beyond an even share, in percent of one */
    int patience; /* how many offers it makes before it splits evenly, or FOR_EVER */
} Script;

typedef struct {
    const char *name;
    Script script;
} NamedScript;

/* Both end in {0}. */
extern const NamedScript SCRIPTS[];
extern const Trait SCRIPT_TRAITS[];

/* It borrows the script. */
Bot script_bot(const Script *script);

typedef struct {
    double net, error; /* the mean for a game, and its standard error */
} Score;

/* One seat against four, with stakes of 25. The seat changes from game to game, and half of them have `talk`.
 */
Score league_score(const Bot *one, const Bot *four, uint64_t seed, int games);
