/* One game being played: its setup, its state and every move so far. Live tables, records, the lab and the
 * terminal all play through match_play; there is no other way to change a game. */
#pragma once

#include "game/game.h"

enum { MATCH_MOST_MOVES = 20000 };

typedef struct {
    const Game *game;
    int players;
    Deck *deck; /* kept; NULL when the game uses none */
    void *state;
    void *opening; /* the state before the first move */
    int move_count;
    Text moves; /* as a record holds them, a line each: "2 play gun\n" */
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

/* Steps through the moves: `*cursor` starts at 0. False after the last. */
bool match_next_line(const Match *match, size_t *cursor, MoveText *line);

static inline Status match_status(const Match *match)
{
    return match->game->status(match->state);
}

/* A new view, which the caller frees. */
void *match_view(const Match *match, Seat seat);

/* The whole view of a seat as a JSON object, `legal` included. */
void match_write_view(const Match *match, Seat seat, Text *out, const char *key);
