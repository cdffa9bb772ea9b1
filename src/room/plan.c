/* The setup of a table's next game, while the number of players is still open. */
#include "base/json_in.h"
#include "base/memory.h"
#include "room/inside.h"

char *json_text(const json_t *json)
{
    return json_dumps(json, JSON_COMPACT | JSON_REAL_PRECISION(15));
}

static Setup setup_of(const Venue *venue, const Game *game, const json_t *options, Deck *own_deck)
{
    Deck *deck = own_deck ? own_deck : venue->deck;
    return (Setup){game, .options = options, .deck = game->uses_deck ? deck : NULL};
}

bool plan_make(Plan *plan, const Venue *venue, const Game *game, const json_t *options, Deck *own_deck,
               Error *error)
{
    Setup setup = setup_of(venue, game, options, own_deck);
    int least = 0, most = 0;
    if (!game_player_range(&setup, &least, &most, error))
        return false;
    *plan = (Plan){game, options ? json_text(options) : copy_string("{}"), deck_keep(own_deck), least, most};
    return true;
}

bool plan_read(Plan *plan, const Venue *venue, const json_t *json, Deck *own_deck, Error *error)
{
    const char *name = NULL;
    if (!in_require(json, "game", error) || !in_string(json, "game", &name, error))
        return false;
    const Game *game = game_find(venue->games, name, error);
    if (!game)
        return false;
    const json_t *options = json_object_get(json, "options"), *cards = json_object_get(json, "deck");
    if (json_is_null(options))
        options = NULL;
    if (!cards || json_is_null(cards))
        return plan_make(plan, venue, game, options, cards ? NULL : own_deck, error);
    if (!game->uses_deck)
        return fail(error, "bad_deck", "\"deck\": %s has no deck", game->title);
    Deck *deck = deck_from_json(cards, error);
    if (!deck)
        return fail_at(error, "\"deck\"");
    bool made = plan_make(plan, venue, game, options, deck, error);
    deck_release(deck);
    return made;
}

bool plan_start(const Plan *plan, const Venue *venue, int players, Match *match, Error *error)
{
    json_t *options = json_loads(plan->options, 0, NULL);
    Setup setup = setup_of(venue, plan->game, options, plan->own_deck);
    setup.players = players;
    bool started = match_start(match, &setup, error);
    json_decref(options);
    return started;
}

int plan_nearest_size(const Plan *plan, int wanted)
{
    return wanted < plan->least ? plan->least : wanted > plan->most ? plan->most : wanted;
}

void plan_free(Plan *plan)
{
    free(plan->options);
    deck_release(plan->own_deck);
    *plan = (Plan){0};
}
