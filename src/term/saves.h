/* A game against bots, kept on disk. The file is a record with one more key, `bots`. */
#pragma once

#include "bots/bot.h"
#include "game/match.h"

enum { OWN_SEAT = 1 };

typedef struct {
    Match match;
    const Bot *bots[MOST_SEATS + 1]; /* by seat; none for OWN_SEAT */
    Text path;
} SavedGame;

/* From one name for all the other seats, or one for each, with commas between. */
bool saved_game_seat_bots(SavedGame *saved, const char *names, Error *error);

/* Gives a new game its file: `path`, which must not exist, or for NULL a new one in the data folder. */
bool saved_game_choose_file(SavedGame *saved, const char *path, Error *error);

bool saved_game_write(const SavedGame *saved, Error *error);

/* From `path`, or for NULL the latest unfinished game in the data folder. */
bool saved_game_read(SavedGame *saved, const Game *game, const char *path, Error *error);

/* Also after a failure. */
void saved_game_free(SavedGame *saved);
