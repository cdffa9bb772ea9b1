#include "game/view_in.h"

#include "base/json_in.h"

#include <string.h>

static bool start_as_in(const json_t *view, const Game *const *games, Match *match, Error *error)
{
    const char *name = NULL;
    Setup setup = {.options = json_object_get(view, "options")};
    if (!in_require(view, "game", error) || !in_string(view, "game", &name, error) ||
        !in_int(view, "players", 1, MOST_SEATS, &setup.players, error))
        return false;
    setup.game = game_find(games, name, error);
    if (!setup.game)
        return false;
    if (!setup.game->reenact)
        return fail(error, "unsupported", "a view of %s does not hold enough to imagine a game from",
                    setup.game->title);
    if (!json_is_object(setup.options))
        return fail(error, "bad_value", "\"options\" must be an object");
    setup.deck = setup.game->uses_deck ? deck_from_json(json_object_get(view, "deck"), error) : NULL;
    bool started = (setup.deck || !setup.game->uses_deck) && match_start(match, &setup, error);
    deck_release(setup.deck);
    return started;
}

/* The given view may carry more keys. */
static bool check_same_view(const Match *match, Seat seat, const json_t *given, Error *error)
{
    Text text = {0};
    match_write_view(match, seat, &text, NULL);
    json_t *made = in_parse_stored(text.bytes, text.length, error), *value;
    const char *key;
    bool same = made;
    json_object_foreach (made, key, value)
        same = same && (json_equal(value, json_object_get(given, key)) ||
                        fail(error, "bad_value", "\"%s\" does not fit the rest of the view", key));
    json_decref(made);
    text_free(&text);
    return same;
}

bool view_read(const char *json, const Game *const *games, Match *match, Seat *seat, Error *error)
{
    *match = (Match){0};
    *seat = SPECTATOR;
    json_t *view = in_parse_object(json, strlen(json), error);
    bool read =
        view && start_as_in(view, games, match, error) &&
        in_int(view, "seat", SPECTATOR, match->players, seat, error) &&
        (match->game->reenact(match->state, view, error) || fail_at(error, "no game gives this view")) &&
        check_same_view(match, *seat, view, error);
    json_decref(view);
    if (!read)
        match_free(match);
    return read;
}
