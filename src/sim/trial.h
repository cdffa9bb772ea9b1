/* A trial is a setup with a bot in every seat. With a seed it is an endless series of games, numbered from 0.
 * A game follows from the trial, the seed and its number alone. Chance draws from a stream of its own, so
 * trials that differ in their bots, or in the rules on their cards, get the same deals. */
#pragma once

#include "bots/bot.h"
#include "game/match.h"

enum {
    USUAL_MOVE_CAP = 1000,
    SECONDS_FOR_A_MOVE = 5, /* what a game's clock is charged, since bots take no time of their own */
};

typedef struct Program Program;

/* One of the two is set. */
typedef struct {
    const Bot *bot;
    Program *program; /* an `exec:` bot: see sim/program.h */
} Entrant;

/* It only borrows. */
typedef struct {
    Setup setup;
    Entrant seats[MOST_SEATS + 1];
    int move_cap; /* a game with an open floor is left unfinished after so many moves */
    /* For experiments, or NULL: when it gives a move, the seat makes that and its bot is not asked. It may
     * also change the view that a built-in bot then gets. */
    bool (*prompt)(void *view, MoveText *move);
} Trial;

/* The same bot in every seat, and the usual cap. */
Trial trial_of(Setup setup, const Bot *bot);

/* "normal", "exec:./mine" */
const char *entrant_name(Entrant entrant);

/* The seats that have the same bot as `seat`, and the first seat of each such set. */
SeatSet trial_seats_like(const Trial *trial, Seat seat);
SeatSet trial_first_seats(const Trial *trial);

/* Whether a kernel plays its games: the game has one, and `random` is in every seat. */
bool trial_suits_kernel(const Trial *trial);

/* Plays game `number` in `match`, which was started from the trial's setup and is rewound first. The game
 * is left unfinished at the move cap, or when all stay quiet. Only an `exec:` bot gives cause to fail. */
bool trial_play(const Trial *trial, uint64_t seed, uint64_t number, Match *match, Error *error);
