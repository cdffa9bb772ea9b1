/* libdivvy: the rules and the bots of You Can't Win and The Robbery.
 *
 * A game is its list of moves, and chance is a move too: call divvy_roll whenever the seats have had their
 * say. Seats count from 1. Moves, views and records are the texts that the program `divvy` uses.
 *
 * A function that can fail returns false or NULL, changes nothing, and fills `error` unless that is NULL.
 * What a function returns belongs to the game, and stays valid until that same function is next called on
 * it, or it is freed; a game that is returned is the caller's to free.
 *
 * The library prints nothing and has no global state: threads may each use a game of
 * their own. Running out of memory ends the process. */
#ifndef DIVVY_H
#define DIVVY_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#pragma GCC visibility push(default)

typedef struct divvy_game divvy_game;

typedef struct {
    char code[32];     /* for programs, such as "not_in_hand" */
    char message[600]; /* the cause and the place, in English */
} divvy_error;

/* Seat 0 is chance when it moves, and a spectator when it looks. */
enum { DIVVY_CHANCE = 0, DIVVY_SPECTATOR = 0 };

const char *divvy_version(void);

/* `name` is "cant-win", with the shipped deck, or "robbery". `options` is a JSON object, or NULL. The seed
 * decides what chance and bots do. */
divvy_game *divvy_start(const char *name, int players, const char *options, uint64_t seed,
                        divvy_error *error);

/* Goes on from a record's last move. For a deck of your own, load a record with that deck and no moves. */
divvy_game *divvy_load(const char *record, uint64_t seed, divvy_error *error);

/* The same game, to try moves in. The seed decides what chance and bots do in it from now on. */
divvy_game *divvy_copy(const divvy_game *game, uint64_t seed);

/* A game that looks the same from this seat. All that the seat can't know is drawn anew, by the seed. It has
 * no past: divvy_tell starts here, and divvy_save gives NULL. */
divvy_game *divvy_imagine(const divvy_game *game, int seat, uint64_t seed, divvy_error *error);

/* The same from nothing but a view, as an exec: bot or a room's client gets it. For You Can't Win only. */
divvy_game *divvy_imagine_json(const char *view, uint64_t seed, divvy_error *error);

/* Takes NULL. */
void divvy_free(divvy_game *game);

int divvy_players(const divvy_game *game);
bool divvy_is_over(const divvy_game *game);
bool divvy_has_won(const divvy_game *game, int seat);

/* What the seat takes home: 1 for a win in You Can't Win, the money kept in The Robbery. 0 until the end. */
int divvy_payoff(const divvy_game *game, int seat);

/* Whether this seat, or DIVVY_CHANCE, is due to move. Several may be; in The Robbery all who are alive. */
bool divvy_is_due(const divvy_game *game, int seat);

/* Lets chance deal, draw or toss, if it is its turn; returns whether it was. In The Robbery, the second
 * draw ends the talk about jobs. */
bool divvy_roll(divvy_game *game);

/* The moves that the seat can make now, ending in NULL. "offer" stands for all offers. */
const char *const *divvy_moves(divvy_game *game, int seat, divvy_error *error);

/* `move` has no seat in front: "play 7". */
bool divvy_apply(divvy_game *game, int seat, const char *move, divvy_error *error);

/* What a bot would do from this seat's view, without doing it. "" when it can't move, or stays quiet.
 * `bot` is "random", "easy", "normal", "strong" or one of the game's own. */
const char *divvy_ask_bot(divvy_game *game, int seat, const char *bot, divvy_error *error);

/* All that the seat may know, as JSON. */
const char *divvy_view(divvy_game *game, int seat, divvy_error *error);

/* The game so far in prose, as the seat saw it. */
const char *divvy_tell(divvy_game *game, int seat, divvy_error *error);

/* The record, as JSON. It holds every secret. */
const char *divvy_save(divvy_game *game);

#pragma GCC visibility pop

#ifdef __cplusplus
}
#endif

#endif
