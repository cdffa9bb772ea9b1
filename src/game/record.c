#include "game/record.h"

#include "base/json_out.h"
#include "base/json_skim.h"
#include "base/memory.h"

#include <limits.h>

static bool read_format(const json_t *record, int *format, Error *error)
{
    if (!in_require(record, "format", error) || !in_int(record, "format", 1, INT_MAX, format, error))
        return false;
    return *format <= RECORD_FORMAT ||
           fail(error, "newer_format", "this record has \"format\" %d, and this Divvy reads up to format %d",
                *format, RECORD_FORMAT);
}

static bool read_setup(const json_t *record, int format, const Game *const *games, Setup *setup, Error *error)
{
    const char *name = NULL;
    if (!in_require(record, "game", error) || !in_string(record, "game", &name, error))
        return false;
    const Game *game = game_find(games, name, error);
    if (!game)
        return false;
    *setup = (Setup){.game = game, .options = json_object_get(record, "options")};
    if (!in_require(record, "players", error) ||
        !in_int(record, "players", game->least_players, game->most_players, &setup->players, error))
        return false;
    const json_t *deck = json_object_get(record, "deck");
    if (!deck)
        return !game->uses_deck || in_require(record, "deck", error);
    if (!game->uses_deck)
        return fail(error, "bad_deck", "\"deck\": %s has no deck", game->title);
    setup->deck = deck_from_stored(deck, format, error);
    return setup->deck || fail_at(error, "\"deck\"");
}

static bool play_moves(const json_t *record, Match *match, Error *error)
{
    const json_t *moves = json_object_get(record, "moves");
    if (!in_require(record, "moves", error))
        return false;
    if (!json_is_array(moves))
        return fail(error, "bad_value", "\"moves\" must be a list");
    for (size_t i = 0; i < json_array_size(moves); i++) {
        const char *line = json_string_value(json_array_get(moves, i));
        if (!line)
            return fail(error, "bad_move", "move %zu must be a string", i + 1);
        if (!match_play_line(match, line, error))
            return fail_at(error, "move %zu (\"%.60s\")", i + 1, line);
    }
    return true;
}

bool record_from_json(const json_t *record, const Game *const *games, Match *match, Error *error)
{
    Setup setup = {0};
    int format = 0;
    *match = (Match){0};
    bool read = read_format(record, &format, error) && read_setup(record, format, games, &setup, error) &&
                match_start(match, &setup, error) && play_moves(record, match, error);
    deck_release(setup.deck);
    if (!read)
        match_free(match);
    return read;
}

json_t *record_parse(const char *bytes, size_t length, Error *error)
{
    /* Each list keeps more than a record may have, so that one that is too long is still seen to be. */
    static const JsonPart SHORT_LIST[] = {{"*", .most = 64}, {0}};
    static const JsonPart OPTIONS[] = {{"*", SHORT_LIST, .most = 64}, {0}};
    static const JsonPart CARD[] = {{"number"}, {"name"}, {"rule"}, {0}};
    static const JsonPart DECK[] = {{"*", CARD, DECK_MOST_CARDS, .refuses_more = true}, {0}};
    static const JsonPart MOVES[] = {{"*", .most = MATCH_MOST_MOVES + 1}, {0}};
    static const JsonPart RECORD[] = {
        {"format"},
        {"game"},
        {"players"},
        {"options", OPTIONS},
        {"deck", DECK},
        {"moves", MOVES},
        {"names", SHORT_LIST},
        {"gentle"},
        {"bots"},
        {0},
    };
    if (length <= RECORD_MOST_BYTES)
        return in_skim_object(bytes, length, RECORD, error);
    error_set(error, "too_large", "a record can have at most %d KiB", RECORD_MOST_BYTES / 1024);
    return NULL;
}

bool record_read(const char *bytes, size_t length, const Game *const *games, Match *match, Error *error)
{
    *match = (Match){0};
    json_t *record = record_parse(bytes, length, error);
    bool read = record && record_from_json(record, games, match, error);
    json_decref(record);
    return read;
}

void record_write_keys(const Match *match, Text *out)
{
    void *view = match_view(match, SPECTATOR);
    out_int(out, "format", match->deck ? match->deck->format : RECORD_FIRST_FORMAT);
    out_string(out, "game", match->game->name);
    out_int(out, "players", match->players);
    out_object(out, "options");
    match->game->write_options(view, out);
    out_object_end(out);
    if (match->deck)
        deck_write_json(match->deck, out, "deck");
    out_array(out, "moves");
    for (PlayedMove played = {0}; match_next_move(match, &played);)
        out_string(out, NULL, played.line.text);
    out_array_end(out);
    free(view);
}

void record_write(const Match *match, Text *out, const char *key)
{
    out_object(out, key);
    record_write_keys(match, out);
    out_object_end(out);
}

void record_tell_from(const Match *match, int from, Seat seat, const Cast *cast, Text *out)
{
    Match replay;
    match_start_like(&replay, match);
    for (PlayedMove played = {0}; match_next_move(match, &played);) {
        void *before = replay.move_count >= from ? match_view(&replay, seat) : NULL;
        match_repeat(&replay, &played);
        if (!before)
            continue;
        void *after = match_view(&replay, seat);
        match->game->tell(before, after, match->deck, cast, out);
        free(before);
        free(after);
    }
    match_free(&replay);
}

void record_tell(const Match *match, Seat seat, const Cast *cast, Text *out)
{
    record_tell_from(match, 0, seat, cast, out);
}
