#include "class/seating.h"

#include "base/json_in.h"
#include "base/words.h"
#include "class/stored.h"
#include "room/chat.h"
#include "room/journal.h"
#include "room/people.h"
#include "room/plan.h"
#include "room/play.h"
#include "room/table.h"

enum {
    CLASS_MOST_TABLES = 20,
    /* With a clock, a game that the teacher ends has an ending to discuss. */
    USUAL_CLOCK_SECONDS = 20 * 60,
};

typedef struct {
    const Game *game;
    json_t *options;
    int count;
    const char *presets[CLASS_MOST_TABLES];
    Plan plans[CLASS_MOST_TABLES];
} Arrangement;

bool seating_fits(const Room *room)
{
    const Game *game = table_numbered(room, 1)->plan.game;
    FOR_EACH (table, room->stored.tables)
        if (table->plan.game != game || (table->match.game && table->match.game != game) || !table->preset)
            return false;
    return game->presets;
}

static int crowd_at(const Room *room, const Table *table, bool observers)
{
    if (!observers)
        return table_places_taken(room, table);
    int count = 0;
    FOR_EACH (person, room->stored.people)
        count += person->table == table->live.number && person->observer;
    return count;
}

Table *seating_emptiest_table(const Room *room, bool for_observer)
{
    Table *emptiest = table_numbered(room, 1);
    FOR_EACH (table, room->stored.tables)
        if (crowd_at(room, table, for_observer) < crowd_at(room, emptiest, for_observer))
            emptiest = table;
    return emptiest;
}

/* A class compares the presets of a game. It keeps that game, so that its results stay comparable. */
static const Game *read_game(const Room *room, const json_t *json, Error *error)
{
    const Game *game = room->stored.tables.count ? table_numbered(room, 1)->plan.game : NULL, *usual = game;
    const char *name = NULL;
    if (!in_string(json, "game", &name, error))
        return NULL;
    for (const Game *const *each = room->venue->games; *each && !game; each++) {
        if (!(*each)->presets)
            continue;
        usual = usual ? usual : *each;
        game = !name || strcmp(name, (*each)->name) == 0 ? *each : NULL;
    }
    if (game && (!name || strcmp(name, game->name) == 0))
        return game;
    error_set(error, "bad_value", "\"game\": a class plays %s", usual ? usual->name : "a game with presets");
    return NULL;
}

static bool read_options(const Class *class, const json_t *json, Arrangement *arrangement, Error *error)
{
    const json_t *options = json_object_get(json, "options");
    if (options && !json_is_object(options))
        return fail(error, "bad_value", "\"options\" must be an object");
    options = options ? options : class->options;
    arrangement->options = options ? json_deep_copy(options) : json_object();
    for (const Option *option = arrangement->game->options; option->key; option++)
        if (strcmp(option->key, "clock") == 0 && !json_object_get(arrangement->options, option->key))
            json_object_set_new(arrangement->options, option->key, json_integer(USUAL_CLOCK_SECONDS));
    return true;
}

static bool plan_table(const Venue *venue, const char *preset, Arrangement *arrangement, Error *error)
{
    const Game *game = arrangement->game;
    if (word_index(preset, game->presets) < 0)
        return fail_unknown(error, "bad_value", "preset", preset, game->presets);
    json_t *options = json_copy(arrangement->options);
    json_object_set_new(options, OPTION_PRESET, json_string(preset));
    arrangement->presets[arrangement->count] = preset;
    bool planned = plan_make(&arrangement->plans[arrangement->count], venue, game, options, NULL, error);
    json_decref(options);
    arrangement->count += planned;
    return planned;
}

static bool read_arrangement(const Room *room, const json_t *json, Arrangement *arrangement, Error *error)
{
    const json_t *presets = json_object_get(json, "tables");
    arrangement->game = read_game(room, json, error);
    if (!arrangement->game || !read_options(room->class, json, arrangement, error))
        return false;
    if (json_array_size(presets) < 1 || json_array_size(presets) > CLASS_MOST_TABLES)
        return fail(error, "bad_value", "\"tables\" must be a list of 1 to %d presets", CLASS_MOST_TABLES);
    for (size_t i = 0; i < json_array_size(presets); i++) {
        const char *preset = json_string_value(json_array_get(presets, i));
        if (!plan_table(room->venue, preset ? preset : "", arrangement, error))
            return fail_at(error, "table %zu", i + 1);
    }
    return true;
}

static bool check_arrangement(const Room *room, const Arrangement *arrangement, Error *error)
{
    int students = 0, seats = 0;
    FOR_EACH (table, room->stored.tables)
        if (!table_check_idle(table, error))
            return false;
    FOR_EACH (person, room->stored.people)
        students += !person->level && !person->observer && !person->gone;
    for (int i = 0; i < arrangement->count; i++)
        seats += arrangement->plans[i].live.most;
    return students <= seats ||
           fail(error, "table_full", "those tables have %d seats, and there are %d students", seats,
                students);
}

/* Deals the students out like cards, and sends the bots home. */
static void spread(Room *room, int table_count)
{
    People *people = &room->stored.people;
    FOR_EACH (table, room->stored.tables)
        table_clear(room, table);
    for (int i = people->count - 1; i >= 0; i--)
        if (people->items[i]->level)
            person_delete(room, people->items[i]);
    while (room->stored.tables.count > table_count)
        table_drop_last(room);
    while (room->stored.tables.count < table_count)
        table_add(room);
    int for_player = 1, for_observer = 1;
    FOR_EACH (person, *people) {
        int *next = person->observer ? &for_observer : &for_player;
        person->table = *next;
        *next = *next < table_count ? *next + 1 : 1;
    }
    FOR_EACH (client, room->clients) {
        if (client->role.table > table_count)
            client->role.table = 0;
        chat_post_history(room, client, true);
    }
}

bool seating_arrange(Room *room, const json_t *json, Error *error)
{
    Arrangement arrangement = {0};
    bool fits =
        read_arrangement(room, json, &arrangement, error) && check_arrangement(room, &arrangement, error);
    if (fits) {
        if (arrangement.count != room->stored.tables.count)
            spread(room, arrangement.count);
        for (int i = 0; i < arrangement.count; i++) {
            Table *table = table_numbered(room, i + 1);
            Plan old = table->plan;
            table->plan = arrangement.plans[i];
            arrangement.plans[i] = old;
            free(table->preset);
            table->preset = copy_string(arrangement.presets[i]);
        }
        json_decref(room->class->options);
        room->class->options = json_incref(arrangement.options);
        room_touch(room);
    }
    for (int i = 0; i < arrangement.count; i++)
        codec_free(Plan_codec(), &arrangement.plans[i]);
    json_decref(arrangement.options);
    return fits;
}

bool seating_move(Room *room, Person *person, Table *to, Error *error)
{
    Table *from = table_numbered(room, person->table);
    if (from == to)
        return true;
    if (person->temporary)
        return fail(error, "no_such_person", "%s is a bot for one game only", person->name);
    if ((person->seat && !table_check_idle(from, error)) ||
        (!person->observer && !table_check_space(room, to, error)))
        return false;
    if (person->seat)
        table_clear(room, from);
    person->table = to->live.number;
    table_touch(room, from);
    table_touch(room, to);
    chat_post_histories(room, person);
    return true;
}
