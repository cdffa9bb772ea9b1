/* The setup of a table's next game, while the number of players is still open. Free it by its codec. */
#pragma once

#include "room/model.h"

/* Works out how many players a plan takes; false if no number can play it. */
bool plan_check(Plan *plan, const Venue *venue, Error *error);
bool plan_make(Plan *plan, const Venue *venue, const Game *game, const json_t *options, Deck *own_deck,
               Error *error);
/* From "game", "options" and "deck". Without a "deck" it keeps `own_deck`. */
bool plan_read(Plan *plan, const Venue *venue, const json_t *json, Deck *own_deck, Error *error);
bool plan_start(const Plan *plan, const Venue *venue, int players, Match *match, Error *error);
/* The number of players nearest to `wanted` that it allows. */
int plan_nearest_size(const Plan *plan, int wanted);
