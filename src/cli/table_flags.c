#include "cli/table_flags.h"

#include "base/memory.h"
#include "base/words.h"
#include "cli/deck_file.h"
#include "games/games.h"

#include <limits.h>
#include <string.h>

bool option_from_text(const char *text, json_t *options, Error *error)
{
    const char *equals = strchr(text, '=');
    if (!equals || equals == text)
        return fail(error, "usage", "an option is written KEY=VALUE, not \"%.60s\"", text);
    json_t *value = json_loads(equals + 1, JSON_DECODE_ANY, NULL);
    if (json_object_setn_new(options, text, (size_t)(equals - text), value ? value : json_string(equals + 1)))
        return fail(error, "usage", "the option \"%.60s\" is not valid UTF-8", text);
    return true;
}

bool options_from_args(const Args *args, json_t *options, Error *error)
{
    int cursor = 0;
    for (const char *text; (text = args_next(args, "option", &cursor));)
        if (!option_from_text(text, options, error))
            return false;
    return true;
}

static bool add_sizes(char *range, const Game *game, SeatSet *sizes, Error *error)
{
    const char *from = word_cut(&range, '-');
    uint64_t least = 0;
    uint64_t most = 0;
    if (!word_to_number(from, INT_MAX, &least) || !word_to_number(range ? range : from, INT_MAX, &most) ||
        least > most)
        return fail(error, "usage", "--players takes a number, a range such as 4-7, or a list such as 3,5");
    if (!game_check_players(game, (int)least, error) || !game_check_players(game, (int)most, error))
        return false;
    *sizes |= seats_all((int)most) & ~seats_all((int)least - 1);
    return true;
}

bool sizes_from_args(const Args *args, const Game *game, SeatSet *sizes, Error *error)
{
    *sizes = 0;
    if (!args_has(args, "players"))
        return true;
    char *list = copy_string(args_text(args, "players", ""));
    bool read = true;
    for (char *rest = list; read && rest;)
        read = add_sizes(word_cut(&rest, ','), game, sizes, error);
    free(list);
    return read;
}

static bool read_deck(const Args *args, Setup *setup, Error *error)
{
    if (!setup->game->uses_deck)
        return !args_has(args, "deck") || fail(error, "usage", "--deck: %s has no deck", setup->game->title);
    setup->deck = deck_from_path(args_text(args, "deck", NULL), error);
    return setup->deck != NULL;
}

bool setup_from_args(const Args *args, Setup *setup, Error *error)
{
    *setup = (Setup){.game = game_find(GAMES, args->operands[0], error)};
    if (!setup->game) {
        error->code = "usage";
        return false;
    }
    json_t *options = json_object();
    setup->options = options;
    setup->players = setup->game->usual_players;
    return args_int(args, "players", 0, INT_MAX, &setup->players, error) &&
           options_from_args(args, options, error) && read_deck(args, setup, error);
}

void setup_release(Setup *setup)
{
    json_decref((json_t *)setup->options);
    deck_release(setup->deck);
    *setup = (Setup){0};
}
