/* What `divvy sim` found, with all that is needed to add it to another run of the same games. */
#pragma once

#include "report/report.h"
#include "sim/batch.h"

typedef struct {
    uint64_t first, games;
} Range;

/* A zeroed Shard holds nothing, and anything merges into it. */
typedef struct {
    json_t *terms; /* all that decides how a game goes but its number: the setup, the bots, the seed */
    const Game *game;
    int players;
    Deck *deck; /* or NULL */
    Counts counts;
    bool lacks_nets; /* one of its runs is from the first release, which counted no nets or sole wins */
    int range_count;
    Range *ranges; /* in order, and apart */
} Shard;

/* Plays the batch, or as much of it as its watch allows. Free the shard after a failure too. */
bool shard_play(const Batch *batch, const Trial *trial, Shard *shard, Error *error);
void shard_free(Shard *shard);

/* One line of JSON. */
void shard_write(const Shard *shard, Text *out);

/* Adds each of the outputs of shard_write that stand one after another in `bytes`. Refuses any whose games
 * overlap those of `total`, or were played on other terms. `games` ends in NULL. */
bool shard_merge(Shard *total, const Game *const *games, const char *bytes, size_t length, Error *error);

/* shard_nets.c */

static inline bool shard_has_nets(const Shard *shard)
{
    return shard->game->for_money && !shard->lacks_nets;
}

/* Adds keys to a seat's open object. */
void shard_write_net(const Counts *counts, Seat seat, Text *out);
/* Refuses what can't be added to `total`. */
bool shard_read_net(const json_t *json, Seat seat, const Counts *total, Counts *counts, Error *error);

/* shard_report.c */
void shard_report(const Shard *shard, Report *report);
