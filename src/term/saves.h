/* A game against bots, kept on disk. The file is a record with one more key, `bots`. */
#pragma once

#include "bots/bot.h"
#include "game/match.h"

enum { OWN_SEAT = 1 };

typedef struct {
    Match match;
    const Bot *bots[MOST_SEATS + 1]; /* by seat; none for OWN_SEAT */
    Text path;
} Solo;

/* From one name for all the other seats, or one for each, with commas between. */
bool solo_seat_bots(Solo *solo, const char *names, Error *error);

/* Gives a new game its file: `path`, which must not exist, or for NULL a new one in the data folder. */
bool solo_choose_file(Solo *solo, const char *path, Error *error);

bool solo_save(const Solo *solo, Error *error);

/* From `path`, or for NULL the latest unfinished game in the data folder. */
bool solo_load(Solo *solo, const Game *game, const char *path, Error *error);

/* Also after a failure. */
void solo_free(Solo *solo);
