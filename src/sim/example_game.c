#include "sim/example_game.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "game/record.h"
#include "sim/lineup.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

void example_game_see(ExampleGame *example, uint64_t number, const Match *match)
{
    if (example->story && example->game <= number)
        return;
    Text story = {0};
    record_tell(match, SPECTATOR, &(Cast){0}, &story);
    free(example->story);
    *example = (ExampleGame){number, text_release(&story)};
}

void example_game_free(ExampleGame *example)
{
    free(example->story);
    *example = (ExampleGame){0};
}

/* As a shell must be given it. */
static void add_flag(Text *command, const char *flag, const char *value)
{
    bool plain = true;
    for (const char *at = value; *at; at++)
        plain &= isalnum((unsigned char)*at) || strchr("_-+=,.:/", *at);
    text_addf(command, " --%s %s", flag, plain ? "" : "'");
    for (; *value; value++)
        if (*value == '\'')
            text_add(command, "'\\''");
        else
            text_add_char(command, *value);
    text_add(command, plain ? "" : "'");
}

static void add_options(Text *command, const json_t *options)
{
    const char *key;
    json_t *value;
    json_object_foreach ((json_t *)options, key, value) {
        char *json = json_dumps(value, JSON_ENCODE_ANY | JSON_COMPACT);
        Text option = {0};
        text_addf(&option, "%s=%s", key, json_is_string(value) ? json_string_value(value) : json);
        add_flag(command, "option", option.bytes);
        text_free(&option);
        free(json);
    }
}

static char *command_for(const ExampleSource *source, uint64_t game)
{
    const Trial *trial = source->trial;
    Text command = {0};
    Text bots = {0};
    lineup_tell(trial, &bots);
    text_addf(&command, "divvy sim %s --players %d", trial->setup.game->name, trial->setup.players);
    add_flag(&command, "bots", bots.bytes);
    if (source->deck_path)
        add_flag(&command, "deck", source->deck_path);
    add_options(&command, trial->setup.options);
    if (trial->move_cap != USUAL_MOVE_CAP)
        text_addf(&command, " --move-cap %d", trial->move_cap);
    text_addf(&command, " --seed %" PRIu64 " --record %" PRIu64 " | divvy replay -", source->seed, game);
    /* A path may hold any bytes. */
    char *printable = allocate(command.length + 1);
    unicode_copy_printable(printable, command.length + 1, command.bytes);
    text_free(&bots);
    text_free(&command);
    return printable;
}

void example_game_attach(const ExampleGame *example, const ExampleSource *source, Note *note)
{
    if (!example->story)
        return;
    note->game = example->game;
    note->story = copy_string(example->story);
    note->command = source->from_command_line ? command_for(source, example->game) : NULL;
}
