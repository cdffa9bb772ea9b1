/* A look back at one seat's decisions in a finished game: what each move was worth, given what the seat knew.
 * The chances are those that `strong` would see, with more time. The same record gives the same review. */
#pragma once

#include "game/match.h"
#include "games/cantwin/rules/cantwin.h"

typedef struct {
    CantWinMove move;
    Card card;     /* that it plays, discards or shoots; NO_CARD holds fire */
    double chance; /* of winning, from 0 to 1 */
    double noise;  /* a gap to the best move that is no wider than this may be the luck of the sample */
} Alternative;

/* A decision with more than one legal move. */
typedef struct {
    int move_number; /* in the record, from 1 */
    int turn;        /* from 1, and 0 for the discard */
    CantWinPhase phase;
    Alternative alternatives[CANTWIN_MOST_MOVES]; /* the best first */
    int count, played;
} Crossroads;

typedef struct {
    Seat seat;
    Crossroads decisions[CANTWIN_MOST_TURNS + 3]; /* with a discard and two guns to aim */
    int count;
    const Crossroads *worst; /* where most was lost, beyond the noise; or NULL */
} Review;

/* Takes under a second, or a few with a large deck. Refuses another game, an unfinished one and seat 0. */
bool review_make(Review *review, const Match *match, Seat seat, Error *error);

/* To the best move. */
static inline double review_gap(const Crossroads *decision, int alternative)
{
    return decision->alternatives[0].chance - decision->alternatives[alternative].chance;
}

static inline bool review_is_within_noise(const Crossroads *decision, int alternative)
{
    return review_gap(decision, alternative) <= decision->alternatives[alternative].noise;
}

/* writing.c */

void review_write_json(const Review *review, Text *out);
void review_tell(const Review *review, const Deck *deck, Text *out);
