#include "room/steps.h"

#include "base/json_in.h"
#include "base/json_out.h"
#include "base/memory.h"
#include "base/unicode.h"
#include "game/record.h"

/* A name in an uploaded record may be longer than a room allows, but it is repeated in every sentence. */
enum { NAME_MOST_CHARACTERS = 80 };

static bool read_names(const json_t *record, int players, Cast *cast, Error *error)
{
    for (Seat seat = 1; seat <= players; seat++) {
        const char *name =
            json_string_value(json_array_get(json_object_get(record, "names"), (size_t)seat - 1));
        if (name && !unicode_check(name, "a name", NAME_MOST_CHARACTERS, error))
            return fail_at(error, "\"names\", seat %d", seat);
        cast->name[seat] = name;
    }
    return true;
}

/* Makes the move, unless it is NULL, and writes the table after it. */
static void write_step(Match *replay, const PlayedMove *played, Seat seat, const Cast *cast, Text *out)
{
    Text sentences = {0};
    if (played) {
        void *before = match_view(replay, seat);
        match_repeat(replay, played);
        void *after = match_view(replay, seat);
        replay->game->tell(before, after, replay->deck, cast, &sentences);
        free(before);
        free(after);
    }
    out_object(out, NULL);
    out_string(out, "move", played ? played->line.text : NULL);
    out_string(out, "text", text_string(&sentences));
    match_write_view(replay, seat, out, "view");
    out_object_end(out);
    text_free(&sentences);
}

static void write_page(const Match *match, Seat seat, int first, const Cast *cast, bool gentle, Text *out)
{
    out_object(out, NULL);
    out_string(out, "game", match->game->name);
    out_int(out, "players", match->players);
    out_array(out, "names");
    for (Seat named = 1; named <= match->players; named++)
        out_string(out, NULL, cast->name[named]);
    out_array_end(out);
    if (gentle)
        out_bool(out, "gentle", true);
    out_int(out, "seat", seat);
    out_int(out, "count", match->move_count + 1);
    out_int(out, "from", first);
    out_array(out, "steps");
    Match replay;
    match_start_like(&replay, match);
    if (first == 0)
        write_step(&replay, NULL, seat, cast, out);
    PlayedMove played = {0};
    for (int step = 1; step < first + STEPS_IN_A_PAGE && match_next_move(match, &played); step++) {
        if (step < first)
            match_repeat(&replay, &played);
        else
            write_step(&replay, &played, seat, cast, out);
    }
    match_free(&replay);
    out_array_end(out);
    out_object_end(out);
}

static bool check_place(const Match *match, Seat seat, int first, Error *error)
{
    return match_check_seat(match, seat, error) &&
           ((first >= 0 && first <= match->move_count) ||
            fail(error, "bad_value", "\"from\" must be a step from 0 to %d", match->move_count));
}

bool steps_write(const char *record, size_t length, const Game *const *games, Seat seat, int first, Text *out,
                 Error *error)
{
    json_t *json = record_parse(record, length, error);
    Match match = {0};
    Cast cast = {0};
    bool read = json && record_from_json(json, games, &match, error) &&
                read_names(json, match.players, &cast, error) && check_place(&match, seat, first, error);
    if (read)
        write_page(&match, seat, first, &cast, json_is_true(json_object_get(json, "gentle")), out);
    match_free(&match);
    json_decref(json);
    return read;
}
