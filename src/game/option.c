#include "game/option.h"

#include "base/json_in.h"
#include "base/json_out.h"
#include "game/game.h"

#include <assert.h>
#include <string.h>

bool option_blame(Error *error, OptionFault fault)
{
    error->option = fault;
    return false;
}

static bool check_amounts(const Setup *setup, const Option *option, Error *error)
{
    const json_t *list = json_object_get(setup->options, option->key);
    size_t count = json_array_size(list);
    int amount = 0;
    if (list && !json_is_array(list))
        return fail(error, "bad_value",
                    "\"%s\" must be a list with one amount for each seat, as in [10,20,30]", option->key);
    if (list && count != (size_t)setup->players)
        return fail(error, "player_count", "\"%s\" has %zu amounts, but there are %d seats", option->key,
                    count, setup->players);
    for (size_t i = 0; i < count; i++)
        if (!in_as_int(json_array_get(list, i), option->least, option->most, &amount))
            return fail(error, "bad_value", "\"%s\": seat %zu's must be a whole number from %d to %d",
                        option->key, i + 1, option->least, option->most);
    return true;
}

/* Leaves `*value` alone when the option is not given. */
static bool read_option(const Setup *setup, const Option *option, int *value, Error *error)
{
    bool on = *value;
    switch (option->kind) {
    case OPTION_NUMBER: return in_int(setup->options, option->key, option->least, option->most, value, error);
    case OPTION_CHOICE: return in_choice(setup->options, option->key, option->choices, value, error);
    case OPTION_AMOUNTS: return check_amounts(setup, option, error);
    case OPTION_SWITCH: break;
    }
    bool read = in_bool(setup->options, option->key, &on, error);
    *value = on;
    return read;
}

static OptionFault fault_of(const Setup *setup, const Option *option, const Error *error)
{
    const Game *game = setup->game;
    if (strcmp(error->code, "player_count") != 0)
        return (OptionFault){option->key, option->most ? "range" : "choice", option->least, option->most};
    size_t count = json_array_size(json_object_get(setup->options, option->key));
    bool suits_a_table = count >= (size_t)game->least_players && count <= (size_t)game->most_players;
    return (OptionFault){option->key, "count", suits_a_table ? setup->players : game->least_players,
                         suits_a_table ? setup->players : game->most_players};
}

bool options_check(const Setup *setup, Error *error)
{
    const Option *options = setup->game->options;
    const char *keys[MOST_OPTIONS + 1] = {0};
    for (int i = 0; i < MOST_OPTIONS && options[i].key; i++)
        keys[i] = options[i].key;
    if (setup->options && !json_is_object(setup->options))
        return fail(error, "bad_value", "\"options\" must be an object");
    if (!in_only(setup->options, "option", keys, error))
        return false;
    for (const Option *option = options; option->key; option++)
        if (!read_option(setup, option, &(int){0}, error))
            return option_blame(error, fault_of(setup, option, error));
    return true;
}

static const Option *option_named(const Game *game, const char *key)
{
    const Option *option = game->options;
    while (option->key && strcmp(option->key, key) != 0)
        option++;
    assert(option->key);
    return option;
}

int option_value(const Setup *setup, const char *key)
{
    const Option *option = option_named(setup->game, key);
    int value = option->usual;
    for (const PresetValue *set = setup->game->preset_values; set && set->key; set++)
        if (strcmp(set->key, key) == 0 && set->preset == option_value(setup, OPTION_PRESET))
            value = set->value;
    read_option(setup, option, &value, &(Error){0});
    return value;
}

int option_amount(const Setup *setup, const char *key, int seat)
{
    const json_t *amount = json_array_get(json_object_get(setup->options, key), (size_t)seat - 1);
    return amount ? (int)json_number_value(amount) : option_named(setup->game, key)->usual;
}

static void write_value(const Option *option, const char *key, int value, Text *out)
{
    if (value == NO_DEFAULT)
        out_null(out, key);
    else if (option->kind == OPTION_CHOICE)
        out_string(out, key, option->choices[value]);
    else if (option->kind == OPTION_SWITCH)
        out_bool(out, key, value);
    else
        out_int(out, key, value);
}

static void describe_option(const Option *option, Text *out)
{
    static const char *const KINDS[] = {"number", "switch", "choice", "amounts"};
    out_object(out, NULL);
    out_string(out, "key", option->key);
    out_string(out, "kind", KINDS[option->kind]);
    write_value(option, "default", option->usual, out);
    if (option->most) {
        out_int(out, "least", option->least);
        out_int(out, "most", option->most);
    }
    if (option->choices) {
        out_array(out, "choices");
        for (const char *const *choice = option->choices; *choice; choice++)
            out_string(out, NULL, *choice);
        out_array_end(out);
    }
    out_object_end(out);
}

void options_describe(const Game *game, Text *out)
{
    out_array(out, "options");
    for (const Option *option = game->options; option->key; option++)
        describe_option(option, out);
    out_array_end(out);
    out_array(out, "presets");
    for (int preset = 0; game->presets && game->presets[preset]; preset++) {
        out_object(out, NULL);
        out_string(out, "name", game->presets[preset]);
        out_object(out, "options");
        for (const PresetValue *set = game->preset_values; set->key; set++)
            if (set->preset == preset)
                write_value(option_named(game, set->key), set->key, set->value, out);
        out_object_end(out);
        out_object_end(out);
    }
    out_array_end(out);
}
