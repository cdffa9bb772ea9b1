/* Records: a whole game as JSON, chance included, so that it replays for ever with no generator. */
#pragma once

#include "game/match.h"

/* Formats differ only in how a deck's rules are read. A record is written in the oldest that will do. */
enum {
    RECORD_FIRST_FORMAT = DECK_FIRST_FORMAT,
    RECORD_FORMAT = DECK_FORMAT,
    RECORD_MOST_BYTES = 4 * 1024 * 1024
};

/* Starts `match` and plays every move. An error names the key, the card or "move N". After a failure there
 * is nothing to free. `games` ends in NULL. */
bool record_read(const char *bytes, size_t length, const Game *const *games, Match *match, Error *error);
/* The same in two steps, for a caller that reads more keys. Of a very large record, record_parse keeps only
 * those that record.c lists. */
json_t *record_parse(const char *bytes, size_t length, Error *error);
bool record_from_json(const json_t *record, const Game *const *games, Match *match, Error *error);

/* On one line, with every option spelled out. */
void record_write(const Match *match, Text *out, const char *key);
/* Its keys alone, for an object that carries more. */
void record_write_keys(const Match *match, Text *out);

/* The game so far in prose, as `seat` saw it. */
void record_tell(const Match *match, Seat seat, const Cast *cast, Text *out);
/* Leaves out the first `from` moves. */
void record_tell_from(const Match *match, int from, Seat seat, const Cast *cast, Text *out);
