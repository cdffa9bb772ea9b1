/* A class: several tables of The Robbery under one teacher. */
#include "base/json_in.h"
#include "base/json_out.h"
#include "base/words.h"
#include "games/robbery/rules/robbery.h"
#include "room/inside.h"
#include "room/list.h"

enum {
    CLASS_MOST_TABLES = 20,
    REHEARSAL_SEATS = 5,
    /* With a clock, a game that the teacher ends has an ending to discuss. */
    USUAL_CLOCK_SECONDS = 20 * 60,
};

const char *const CLASS_PRESETS[] = {"standard", "stakes", "peaceful", NULL};

typedef struct {
    int count;
    int presets[CLASS_MOST_TABLES];
    Plan plans[CLASS_MOST_TABLES];
    json_t *options;
} Arrangement;

void class_free(Class *class)
{
    if (!class)
        return;
    for (int i = 0; i < class->result_count; i++) {
        free(class->results[i].summary);
        free(class->results[i].seats);
    }
    free(class->results);
    answers_free(&class->answers);
    free(class->options);
    free(class);
}

bool class_tables_fit(const Room *room)
{
    for (int i = 0; i < room->table_count; i++) {
        const Table *table = &room->tables[i];
        if (table->plan.game != &robbery_game || (table->match.game && table->match.game != &robbery_game))
            return false;
    }
    return room->table_count > 0;
}

static int crowd_at(const Room *room, const Table *table, bool observers)
{
    int count = 0;
    for (int i = 0; observers && i < room->person_count; i++)
        count += room->people[i]->table == table->number && room->people[i]->observer;
    return observers ? count : table_places_taken(room, table);
}

Table *class_emptiest_table(const Room *room, bool for_observer)
{
    Table *emptiest = room->tables;
    for (int i = 1; i < room->table_count; i++)
        if (crowd_at(room, &room->tables[i], for_observer) < crowd_at(room, emptiest, for_observer))
            emptiest = &room->tables[i];
    return emptiest;
}

static bool read_options(const Class *class, const json_t *json, Arrangement *arrangement, Error *error)
{
    const json_t *options = json_object_get(json, "options");
    if (options && !json_is_object(options))
        return fail(error, "bad_value", "\"options\" must be an object");
    arrangement->options =
        options ? json_deep_copy(options) : json_loads(class->options ? class->options : "{}", 0, NULL);
    if (!json_object_get(arrangement->options, "clock"))
        json_object_set_new(arrangement->options, "clock", json_integer(USUAL_CLOCK_SECONDS));
    return true;
}

static bool plan_table(const Venue *venue, const char *preset, Arrangement *arrangement, Error *error)
{
    int at = arrangement->count;
    arrangement->presets[at] = word_index(preset, CLASS_PRESETS);
    if (arrangement->presets[at] < 0)
        return fail_unknown(error, "bad_value", "preset", preset, CLASS_PRESETS);
    json_t *options = json_copy(arrangement->options);
    json_object_set_new(options, "preset", json_string(preset));
    bool planned = plan_make(&arrangement->plans[at], venue, &robbery_game, options, NULL, error);
    json_decref(options);
    arrangement->count += planned;
    return planned;
}

static bool read_arrangement(const Room *room, const json_t *json, Arrangement *arrangement, Error *error)
{
    const json_t *presets = json_object_get(json, "tables");
    const char *game = robbery_game.name;
    if (!in_string(json, "game", &game, error) || !read_options(room->class, json, arrangement, error))
        return false;
    if (strcmp(game, robbery_game.name) != 0)
        return fail(error, "bad_value", "\"game\": a class plays %s", robbery_game.name);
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
    for (int i = 0; i < room->table_count; i++)
        if (!table_check_idle(&room->tables[i], error))
            return false;
    for (int i = 0; i < room->person_count; i++)
        students += !room->people[i]->level && !room->people[i]->observer && !room->people[i]->gone;
    for (int i = 0; i < arrangement->count; i++)
        seats += arrangement->plans[i].most;
    return students <= seats ||
           fail(error, "table_full", "those tables have %d seats, and there are %d students", seats,
                students);
}

/* Deals the students out like cards, and sends the bots home. */
static void spread(Room *room, int table_count)
{
    for (int i = 0; i < room->table_count; i++)
        table_clear(room, &room->tables[i]);
    for (int i = room->person_count - 1; i >= 0; i--)
        if (room->people[i]->level)
            person_delete(room, room->people[i]);
    while (room->table_count > table_count)
        table_free(&room->tables[--room->table_count]);
    while (room->table_count < table_count)
        table_add(room);
    int for_player = 1, for_observer = 1;
    for (int i = 0; i < room->person_count; i++) {
        int *next = room->people[i]->observer ? &for_observer : &for_player;
        room->people[i]->table = *next;
        *next = *next < table_count ? *next + 1 : 1;
    }
    for (int i = 0; i < room->client_count; i++) {
        if (room->clients[i]->role.table > table_count)
            room->clients[i]->role.table = 0;
        chat_post_history(room, room->clients[i], true);
    }
}

bool class_arrange(Room *room, const json_t *json, Error *error)
{
    Arrangement arrangement = {0};
    bool fits =
        read_arrangement(room, json, &arrangement, error) && check_arrangement(room, &arrangement, error);
    if (fits) {
        if (arrangement.count != room->table_count)
            spread(room, arrangement.count);
        for (int i = 0; i < arrangement.count; i++) {
            Plan old = room->tables[i].plan;
            room->tables[i].plan = arrangement.plans[i];
            room->tables[i].preset = arrangement.presets[i];
            arrangement.plans[i] = old;
        }
        free(room->class->options);
        room->class->options = json_text(arrangement.options);
        room_touch(room);
    }
    for (int i = 0; i < arrangement.count; i++)
        plan_free(&arrangement.plans[i]);
    json_decref(arrangement.options);
    return fits;
}

bool on_tables(Request *request, Error *error)
{
    return class_arrange(request->room, request->json, error);
}

bool on_assign(Request *request, Error *error)
{
    Room *room = request->room;
    Person *person = request_person(request, error);
    int number = 0;
    if (!person || !in_require(request->json, "table", error) ||
        !in_int(request->json, "table", 1, room->table_count, &number, error))
        return false;
    Table *from = table_numbered(room, person->table), *to = table_numbered(room, number);
    if (from == to)
        return true;
    if (person->temporary)
        return fail(error, "no_such_person", "%s is a bot for one game only", person->name);
    if ((person->seat && !table_check_idle(from, error)) ||
        (!person->observer && !table_check_space(room, to, error)))
        return false;
    if (person->seat)
        table_clear(room, from);
    person->table = number;
    table_touch(room, from);
    table_touch(room, to);
    chat_post_histories(room, person);
    return true;
}

static bool rehearse(Request *request, Table *table, Error *error)
{
    return table_start(request->room, table, plan_nearest_size(&table->plan, REHEARSAL_SEATS), error);
}

bool on_rehearse(Request *request, Error *error)
{
    return request_on_tables(request, rehearse, error);
}

bool on_delete(Request *request, Error *error)
{
    (void)error;
    request->room->life = ROOM_ERASING;
    post_note(request->room, "class_deleted");
    return true;
}

void class_begin_overview(const Room *room, Text *out)
{
    out_object(out, NULL);
    out_string(out, "type", "class");
    out_int(out, "version", room->version);
    out_string(out, "code", room->code);
    settings_write(&room->settings, out);
    out_json(out, "options", room->class->options);
    asks_write(room, NULL, out);
    out_array(out, "tables");
    for (int i = 0; i < room->table_count; i++) {
        out_object(out, NULL);
        out_string(out, "preset", CLASS_PRESETS[room->tables[i].preset]);
        state_write_table(room, &room->tables[i], out);
        class_write_progress(&room->tables[i], out);
        out_object_end(out);
    }
    out_array_end(out);
    out_array(out, "results");
    for (int i = 0; i < room->class->result_count; i++)
        out_json(out, NULL, room->class->results[i].summary);
    out_array_end(out);
}
