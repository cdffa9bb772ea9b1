#include "cli/table_flags.h"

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

static bool read_options(const Args *args, Setup *setup, Error *error)
{
    json_t *options = json_object();
    setup->options = options;
    int cursor = 0;
    for (const char *text; (text = args_next(args, "option", &cursor));)
        if (!option_from_text(text, options, error))
            return false;
    return true;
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
    setup->players = setup->game->usual_players;
    return args_int(args, "players", 0, INT_MAX, &setup->players, error) &&
           read_options(args, setup, error) && read_deck(args, setup, error);
}

void setup_release(Setup *setup)
{
    json_decref((json_t *)setup->options);
    deck_release(setup->deck);
    *setup = (Setup){0};
}
