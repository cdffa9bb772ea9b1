/* What the host, or the teacher, may do. messages.c has checked the sender. */
#include "base/json_in.h"
#include "base/json_out.h"
#include "room/inside.h"

#include <limits.h>

enum { LEAST_TURN_SECONDS = 5, MOST_TURN_SECONDS = 3600 };

bool request_on_tables(Request *request, TableAction *action, Error *error)
{
    Room *room = request->room;
    int only = 0;
    if (!in_int(request->json, "table", 1, room->table_count, &only, error))
        return false;
    bool any = false;
    for (int number = 1; number <= room->table_count; number++)
        if (!only || number == only)
            any |= action(request, table_numbered(room, number), error);
    return any;
}

static bool add_bot(Request *request, Table *table, Error *error)
{
    const char *level = "normal";
    if (!in_string(request->json, "level", &level, error) || !table_check_idle(table, error))
        return false;
    /* The roster holds no outside program, so none can be started from here. */
    const Bot *bot = bot_find(table->plan.game, level, error);
    if (!bot || !table_check_space(request->room, table, error) || !room_check_space(request->room, error))
        return false;
    person_add_bot(request->room, table, bot->name);
    return true;
}

bool on_add_bot(Request *request, Error *error)
{
    return (!request->room->class || in_require(request->json, "table", error)) &&
           request_on_tables(request, add_bot, error);
}

static bool start(Request *request, Table *table, Error *error)
{
    Room *room = request->room;
    bool fills = room->class && table_player_count(room, table) > 0;
    return table_start(room, table, fills ? table->plan.least : 0, error);
}

bool on_start(Request *request, Error *error)
{
    return request_on_tables(request, start, error);
}

static bool set_pause(Request *request, Table *table, Error *error)
{
    Room *room = request->room;
    bool on = false;
    if (!request_switch(request, &on, error) || !table_check_playing(table, error))
        return false;
    if (on) {
        table->paused_at = table_time(room, table);
    } else if (table->paused_at != NEVER) {
        timers_shift(table, room->now - table->paused_at);
        table->paused_at = NEVER;
        bots_give_time(room, table);
    }
    table_touch(room, table);
    table_go_on(room, table);
    return true;
}

bool on_pause(Request *request, Error *error)
{
    return request_on_tables(request, set_pause, error);
}

static bool end(Request *request, Table *table, Error *error)
{
    if (!table_check_playing(table, error))
        return false;
    table_stop(request->room, table);
    return true;
}

bool on_end(Request *request, Error *error)
{
    return request_on_tables(request, end, error);
}

static bool go_to_lobby(Request *request, Table *table, Error *error)
{
    if (!table_check_idle(table, error))
        return false;
    table_clear(request->room, table);
    return true;
}

bool on_lobby(Request *request, Error *error)
{
    return request_on_tables(request, go_to_lobby, error);
}

bool on_setup(Request *request, Error *error)
{
    Table *table = request->table;
    Plan plan;
    if (!table_check_idle(table, error) ||
        !plan_read(&plan, request->room->venue, request->json, table->plan.own_deck, error))
        return false;
    plan_free(&table->plan);
    table->plan = plan;
    table_touch(request->room, table);
    return true;
}

static Person *person_listed(const Room *room, const json_t *ids, size_t at)
{
    int id = 0;
    return in_as_int(json_array_get(ids, at), 1, INT_MAX, &id) ? person_find(room, id) : NULL;
}

static bool check_order(const Room *room, const json_t *ids, Error *error)
{
    if (!json_is_array(ids))
        return fail(error, "bad_value", "\"people\" must be a list of ids");
    for (size_t at = 0; at < json_array_size(ids); at++) {
        const Person *person = person_listed(room, ids, at);
        if (!person)
            return fail(error, "bad_value", "\"people\": item %zu is not a person's id", at + 1);
        for (size_t before = 0; before < at; before++)
            if (person_listed(room, ids, before) == person)
                return fail(error, "bad_value", "\"people\" lists %s twice", person->name);
    }
    return true;
}

bool on_order(Request *request, Error *error)
{
    Room *room = request->room;
    const json_t *ids = json_object_get(request->json, "people");
    if (!table_check_idle(request->table, error) || !check_order(room, ids, error))
        return false;
    for (size_t at = json_array_size(ids); at > 0; at--)
        person_put_first(room, person_listed(room, ids, at - 1));
    room_touch(room);
    return true;
}

bool settings_read(Settings *settings, const json_t *json, Error *error)
{
    Settings read = *settings;
    if (!in_bool(json, "locked", &read.locked, error) ||
        !in_bool(json, "hide_code", &read.hide_code, error) || !in_bool(json, "chat", &read.chat, error) ||
        !in_bool(json, "gentle", &read.gentle, error) ||
        !in_int(json, "turn_seconds", 0, MOST_TURN_SECONDS, &read.turn_seconds, error))
        return false;
    if (read.turn_seconds > 0 && read.turn_seconds < LEAST_TURN_SECONDS)
        return fail(error, "bad_value", "\"turn_seconds\" must be 0, or at least %d", LEAST_TURN_SECONDS);
    *settings = read;
    return true;
}

void settings_write(const Settings *settings, Text *out)
{
    out_bool(out, "locked", settings->locked);
    out_bool(out, "hide_code", settings->hide_code);
    out_bool(out, "chat", settings->chat);
    out_bool(out, "gentle", settings->gentle);
    out_int(out, "turn_seconds", settings->turn_seconds);
}

bool on_settings(Request *request, Error *error)
{
    static const char *const keys[] = {"type", "id",     "once",         "locked", "hide_code",
                                       "chat", "gentle", "turn_seconds", NULL};
    Room *room = request->room;
    Settings before = room->settings, wanted = before;
    if (!in_only(request->json, "setting", keys, error) || !settings_read(&wanted, request->json, error))
        return false;
    room_set_locked(room, wanted.locked);
    room->settings = wanted;
    for (int i = 0; i < room->table_count; i++) {
        if (wanted.turn_seconds != before.turn_seconds)
            timers_restart_turn(room, &room->tables[i], 0);
        if (wanted.gentle != before.gentle)
            table_keep_game_again(room, &room->tables[i]);
    }
    room_touch(room);
    return true;
}

bool on_remove(Request *request, Error *error)
{
    Person *person = request_person(request, error);
    if (!person)
        return false;
    Room *room = request->room;
    person->removed = true;
    if (!person->level) {
        chat_ban(room, person);
        for (int i = 0; i < room->table_count; i++)
            notices_forget_person(&room->tables[i], person);
        table_notify(room, table_numbered(room, person->table), NOTICE_REMOVED, person);
        room_touch(room);
    }
    if (!person->level && person->seat) {
        name_after_seat(&person->name, person->seat);
        table_keep_game_again(room, table_numbered(room, person->table));
    }
    person_dismiss(room, person, "removed");
    return true;
}

bool on_host(Request *request, Error *error)
{
    const Person *person = request_person(request, error);
    if (!person)
        return false;
    if (person->level)
        return fail(error, "no_such_person", "a bot can't be the host");
    request->room->host = person->id;
    room_touch(request->room);
    return true;
}
