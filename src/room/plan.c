#include "room/plan.h"

#include "base/json_in.h"
#include "sheet/shipped.h"

static Setup setup_of(const Plan *plan, const Venue *venue, int players)
{
    Deck *deck = plan->own_deck ? plan->own_deck : venue->deck;
    return (Setup){plan->game, players, plan->options, plan->game->uses_deck ? deck : NULL};
}

bool plan_check(Plan *plan, const Venue *venue, Error *error)
{
    Setup setup = setup_of(plan, venue, 0);
    return game_player_range(&setup, &plan->live.least, &plan->live.most, error);
}

bool plan_make(Plan *plan, const Venue *venue, const Game *game, const json_t *options, Deck *own_deck,
               Error *error)
{
    Plan made = {game, json_deep_copy(options), deck_keep(own_deck)};
    bool playable = plan_check(&made, venue, error);
    if (playable)
        *plan = made;
    else
        codec_free(Plan_codec(), &made);
    return playable;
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
    Deck *deck =
        json_is_string(cards) ? deck_built_in(json_string_value(cards), error) : deck_from_json(cards, error);
    if (!deck)
        return fail_at(error, "\"deck\"");
    bool made = plan_make(plan, venue, game, options, deck, error);
    deck_release(deck);
    return made;
}

bool plan_start(const Plan *plan, const Venue *venue, int players, Match *match, Error *error)
{
    Setup setup = setup_of(plan, venue, players);
    return match_start(match, &setup, error);
}

int plan_nearest_size(const Plan *plan, int wanted)
{
    return wanted < plan->live.least ? plan->live.least : wanted > plan->live.most ? plan->live.most : wanted;
}
