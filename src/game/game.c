#include "game/game.h"

#include "base/memory.h"
#include "base/words.h"

#include <string.h>

const Game *game_find(const Game *const *games, const char *name, Error *error)
{
    int count = 0;
    for (; games[count]; count++)
        if (strcmp(games[count]->name, name) == 0)
            return games[count];
    const char **names = allocate((size_t)(count + 1) * sizeof *names);
    for (int i = 0; i < count; i++)
        names[i] = games[i]->name;
    error_set_unknown(error, "unknown_game", "game", name, names);
    free(names);
    return NULL;
}

bool game_check_players(const Game *game, int players, Error *error)
{
    return (players >= game->least_players && players <= game->most_players) ||
           fail(error, "player_count", "%s is for %d to %d players, not %d", game->title, game->least_players,
                game->most_players, players);
}

bool game_start(const Setup *setup, void *state, Error *error)
{
    const Game *game = setup->game;
    if (!game_check_players(game, setup->players, error))
        return false;
    if (game->uses_deck != (setup->deck != NULL))
        return fail(error, "bad_deck", "%s %s", game->title,
                    game->uses_deck ? "needs a deck" : "has no deck");
    memset(state, 0, game->state_size);
    return options_check(setup, error) && game->start(state, setup, error);
}

bool game_player_range(const Setup *setup, int *least, int *most, Error *error)
{
    const Game *game = setup->game;
    void *state = allocate(game->state_size);
    Setup trial = *setup;
    bool only_the_count = true;
    *least = *most = 0;
    for (trial.players = game->most_players; trial.players >= game->least_players; trial.players--) {
        Error fault;
        if (game_start(&trial, state, &fault)) {
            *least = trial.players;
            *most = *most ? *most : trial.players;
        } else if (only_the_count) {
            *error = fault;
            only_the_count = strcmp(fault.code, "player_count") == 0;
        }
    }
    free(state);
    return *least > 0;
}
