/* One game being played: its setup, its state and every move so far. Live tables, records, the lab and the
 * terminal all play through match_play; there is no other way to change a game. */
#pragma once

#include "game/game.h"

enum { MATCH_MOST_MOVES = 20000 };

typedef struct {
    const Game *game;
    int players;
    int move_count;
    Deck *deck; /* kept; NULL when the game uses none */
    void *state;
    void *opening; /* the state before the first move */
    Text moves;    /* as a record holds them, a line each: "2 play gun\n" */
} Match;

/* After a failure there is nothing to free. A zeroed Match may be freed. */
bool match_start(Match *match, const Setup *setup, Error *error);
void match_free(Match *match);

/* Seat 0 passes. */
bool match_check_seat(const Match *match, Seat seat, Error *error);

/* Plays "play gun" for a seat or for CHANCE. A refusal changes nothing. */
bool match_play(Match *match, Seat seat, const char *move, Error *error);

/* Plays "2 play gun" or "* coin heads". */
bool match_play_line(Match *match, const char *line, Error *error);

/* Makes the move that chance has to make: its turn in the status is not CHANCE_IDLE. */
bool match_roll(Match *match, Chance chance, Error *error);

/* Goes back to how the game stood after its first `move_count` moves. */
void match_rewind(Match *match, int move_count);

/* Starts `copy` from the same setup, with no move made. */
void match_start_like(Match *copy, const Match *match);

/* A move that was made. Zeroed, it stands before the first. */
typedef struct {
    Seat seat;     /* or CHANCE */
    MoveText move; /* "play gun" */
    MoveText line; /* "2 play gun" */
    size_t next;   /* where the following line starts in the match's `moves` */
} PlayedMove;

/* Steps to the next move, or returns false after the last:
 * `for (PlayedMove played = {0}; match_next_move(match, &played);)` */
bool match_next_move(const Match *match, PlayedMove *played);

/* Makes a move of another match with the same setup and the same past, which can't be refused. */
void match_repeat(Match *match, const PlayedMove *played);

static inline Status match_status(const Match *match)
{
    return match->game->status(match->state);
}

/* Whether it was a game for money in which all tied, and each just got their stake back. */
bool match_broke_even(const Match *match);

/* One of a seat's measures, or with NO_SEAT of the game's. NAN if there is none with that key. */
double match_measure(const Match *match, Seat seat, const char *key);

/* A new view, which the caller frees. */
void *match_view(const Match *match, Seat seat);

/* The whole view of a seat as a JSON object, `legal` included. */
void match_write_view(const Match *match, Seat seat, Text *out, const char *key);
