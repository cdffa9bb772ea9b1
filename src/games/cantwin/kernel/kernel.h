/* You Can't Win at speed: many games at once, one in each byte of a vector.
 *
 * This is the only second statement of the rules, and tests/unit/cantwin/kernel_test.c holds it to the
 * referee game by game. It takes any legal deck, number of players and option. Nothing here allocates or
 * keeps state, so any thread may call it. */
#pragma once

#include "games/cantwin/rules/cantwin.h"
#include "sim/kernel.h"

extern const Kernel CANTWIN_KERNEL;

/* An endless row of games between `random` bots, numbered from 0. A game depends on the table, the seed and
 * its own number, and on nothing else. */
typedef struct {
    const CantWinTable *table; /* borrowed; only its loot, players and options count */
    uint64_t seed;
    KernelPath path;
} KernelBatch;

/* Any range of games may be asked for, but one that starts at a multiple of this wastes no work. */
enum { KERNEL_BLOCK = 1024 };

/* Plays `count` games from number `first` on, and adds them to `counts`. */
void kernel_count(const KernelBatch *batch, uint64_t first, uint64_t count, Counts *counts);

/* One game of a batch, in full. Turns count from 0 and seats from 1. */
typedef struct {
    CardSet dealt[CANTWIN_MOST_SEATS + 1]; /* for cantwin_deal */
    Card discard[CANTWIN_MOST_SEATS + 1];  /* or NO_CARD. Here and in `pick`, either gun is FIRST_GUN */
    Card pick[CANTWIN_MOST_TURNS][CANTWIN_MOST_SEATS + 1];
    uint8_t aim[CANTWIN_MOST_TURNS][CANTWIN_MOST_SEATS + 1]; /* the seat that a gun shot, or NO_SEAT */
    Card top[CANTWIN_MOST_SEATS + 1];                        /* at the end */
    SeatSet winners;
} KernelGame;

/* The very games that kernel_count counts, into `games[0]` to `games[count - 1]`. */
void kernel_games(const KernelBatch *batch, uint64_t first, int count, KernelGame *games);

/* The move that `seat`, which the referee's `table` awaits, made in this game. */
CantWinMove kernel_game_move(const KernelGame *game, const CantWinTable *table, Seat seat);

/* Plays a whole game on the referee, from before the deal: quickly on a bare state, or on a match, which can
 * be saved as a record. */
bool kernel_game_apply(const KernelGame *game, CantWin *state, Error *error);
bool kernel_game_play(const KernelGame *game, Match *match, Error *error);

/* Playouts are made in rounds of this many. */
enum { KERNEL_ROUND = 64 };

/* For each of the view's legal moves, in the order of cantwin_legal_moves: how many playouts its seat wins
 * after making it, when everybody plays on at random. All moves meet the same deals, drawn evenly from those
 * that fit the view. */
void kernel_playouts(const CantWinView *view, int rounds, Rng *rng, KernelPath path,
                     int wins[CANTWIN_MOST_MOVES]);

/* From here on a gun is NO_CARD: it has no number and no rule. */
enum { KERNEL_CARDS = DECK_MOST_CARDS + 1 };

static inline Card kernel_card(Card card)
{
    return card < FIRST_GUN ? card : NO_CARD;
}

/* What became of a card. With two turns left, the present one is also the next to last. */
typedef enum { PLAYED_NOW, PLAYED_BETWEEN, PLAYED_NEXT_TO_LAST, NEVER_PLAYED, FATE_COUNT } Fate;

/* At [fate][last][card]: how often a seat won that ended on `last`, when it had played `card` then, or when
 * nobody ever played it. */
typedef struct {
    int wins[FATE_COUNT][KERNEL_CARDS][KERNEL_CARDS];
} KernelTiming;

/* Random playouts from the start of the table's present turn, which is not the last, with the `unplayed`
 * cards dealt anew. */
void kernel_time_cards(const CantWinTable *table, CardSet unplayed, int rounds, Rng *rng, KernelPath path,
                       KernelTiming *timing);

/* A round of imagined games: what each seat plays, at [turn * players + seat - 1] with turns counted from the
 * present one. Guns aim at random. */
typedef struct {
    _Alignas(64) Card pick[DECK_MOST_CARDS + 2][KERNEL_ROUND];
} KernelRound;

/* The news of the present turn, as one seat sees it: a bit for each of a few cards that the stacks then bar,
 * and the highest for having a top card that they don't. */
enum { MOST_WATCHED = 3, NEWS_KINDS = 2 << MOST_WATCHED };

/* What one seat plays instead, in every one of those games. */
typedef struct {
    Card pick[CANTWIN_MOST_TURNS];
    Seat target; /* while its gun aims; NO_SEAT holds fire */
    Card watched[MOST_WATCHED];
} KernelPlan;

typedef struct {
    int wins[NEWS_KINDS];
    int nobody; /* the games that nobody won */
} KernelScore;

/* Adds to `scores[i]` how the games of the round end when the view's seat follows `plans[i]`. */
void kernel_try_plans(const CantWinView *view, const KernelRound *round, const KernelPlan plans[], int count,
                      Rng *rng, KernelPath path, KernelScore scores[]);
