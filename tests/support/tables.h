/* Games set up for tests. Each function ends the test if it can't do as it is asked. */
#pragma once

#include "game/record.h"

/* `options` is JSON with ' for ", or NULL. The deck, if any, is kept by the match. */
Match table_of(const Game *game, int players, const char *options, Deck *deck);

/* From "NUMBER: RULE" strings, ending in NULL. */
Deck *deck_of_rules(const char *const *cards);

/* Plays moves with ";" between them: "1 play 3; 2 play gun". */
void play_all(Match *match, const char *moves);

/* The move must be refused with this code, and change nothing. */
void assert_refused(Match *match, const char *line, const char *code);

/* New strings. */
char *view_json(const Match *match, Seat seat);
char *prose_of(const Match *match);

/* Any size, numbers and rules, repeated numbers and ranks included. */
Deck *any_deck(Rng *rng);

/* Any number of players, any options and any deck. */
Match any_table(const Game *game, Rng *rng);
