#include "bots/bot.h"

#include "base/words.h"
#include "bots/any_game.h"

#include <string.h>

enum { MOST_NAMED_BOTS = 16 };

const Roster *roster_of(const Game *game)
{
    return game->bots ? game->bots : &ANY_GAME_ROSTER;
}

const Bot *bot_find(const Game *game, const char *name, Error *error)
{
    const Bot *const *bots = roster_of(game)->named;
    const char *names[MOST_NAMED_BOTS + 1] = {0};
    for (int i = 0; i < MOST_NAMED_BOTS && bots[i]; i++) {
        if (strcmp(bots[i]->name, name) == 0)
            return bots[i];
        names[i] = bots[i]->name;
    }
    error_set_unknown(error, "unknown_bot", "bot", name, names);
    return NULL;
}

Decision bot_decide(const Bot *bot, const Game *game, const void *view, Rng *rng)
{
    Decision decision = {0};
    bot->decide(bot, game, view, rng, &decision);
    return decision;
}
