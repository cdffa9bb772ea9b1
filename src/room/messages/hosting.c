/* What the host, or the teacher, may do. */
#include "base/json_in.h"
#include "room/chat.h"
#include "room/journal.h"
#include "room/messages/message.h"
#include "room/notices.h"
#include "room/pace.h"
#include "room/people.h"
#include "room/plan.h"
#include "room/play.h"
#include "room/presence.h"
#include "room/table.h"
#include "room/timers.h"

enum { LEAST_TURN_SECONDS = 5, MOST_SETTINGS = 16 };

static bool add_bot(Message *message, Table *table, Error *error)
{
    const char *level = "normal";
    if (!in_string(message->json, "level", &level, error) || !table_check_idle(table, error))
        return false;
    /* The roster holds no outside program, so none can be started from here. */
    const Bot *bot = bot_find(table->plan.game, level, error);
    if (!bot || !table_check_space(message->room, table, error) || !room_check_space(message->room, error))
        return false;
    person_add_bot(message->room, table, bot->name);
    return true;
}

static bool on_add_bot(Message *message, Error *error)
{
    return (!message->room->class || in_require(message->json, "table", error)) &&
           message_on_tables(message, add_bot, error);
}

static bool start(Message *message, Table *table, Error *error)
{
    return table_start(message->room, table, 0, error);
}

static bool on_start(Message *message, Error *error)
{
    const Room *room = message->room;
    return room->class ? room->venue->classes->start(message, error)
                       : message_on_tables(message, start, error);
}

static bool set_pause(Message *message, Table *table, Error *error)
{
    Room *room = message->room;
    bool on = false;
    if (!message_switch(message, &on, error) || !table_check_playing(table, error))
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

static bool end(Message *message, Table *table, Error *error)
{
    if (!table_check_playing(table, error))
        return false;
    table_stop(message->room, table);
    return true;
}

static bool go_to_lobby(Message *message, Table *table, Error *error)
{
    if (!table_check_idle(table, error))
        return false;
    table_clear(message->room, table);
    return true;
}

static bool on_setup(Message *message, Error *error)
{
    Table *table = message->table;
    Plan plan;
    if (!table_check_idle(table, error) ||
        !plan_read(&plan, message->room->venue, message->json, table->plan.own_deck, error))
        return false;
    codec_free(Plan_codec(), &table->plan);
    table->plan = plan;
    table_touch(message->room, table);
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

static bool on_order(Message *message, Error *error)
{
    Room *room = message->room;
    const json_t *ids = json_object_get(message->json, "people");
    if (!table_check_idle(message->table, error) || !check_order(room, ids, error))
        return false;
    for (size_t at = json_array_size(ids); at > 0; at--)
        person_put_first(room, person_listed(room, ids, at - 1));
    room_touch(room);
    return true;
}

static bool read_settings(const json_t *json, RoomSettings *settings, Error *error)
{
    const StoredField *fields = RoomSettings_codec()->fields;
    const char *keys[3 + MOST_SETTINGS + 1] = {"type", "id", "once"};
    for (int i = 0; i < MOST_SETTINGS && fields[i].key; i++)
        keys[3 + i] = fields[i].key;
    return in_only(json, "setting", keys, error) &&
           codec_read(RoomSettings_codec(), settings, json, "",
                      &(CodecReader){.is_update = true, .error = error}) &&
           (settings->turn_seconds == 0 || settings->turn_seconds >= LEAST_TURN_SECONDS ||
            fail(error, "bad_value", "\"turn_seconds\" must be 0, or at least %d", LEAST_TURN_SECONDS));
}

static bool on_settings(Message *message, Error *error)
{

    Room *room = message->room;
    RoomSettings before = room->stored.settings, wanted = before;
    if (!read_settings(message->json, &wanted, error))
        return false;
    if (wanted.turn_seconds && table_numbered(room, 1)->one_device)
        return fail(error, "bad_value", "\"turn_seconds\": one device has no turn timer");
    room_set_locked(room, wanted.locked);
    room->stored.settings = wanted;
    FOR_EACH (table, room->stored.tables) {
        if (wanted.turn_seconds != before.turn_seconds)
            timers_restart_turn(room, table, 0);
        if (wanted.gentle != before.gentle)
            table_keep_game_again(room, table);
    }
    room_touch(room);
    return true;
}

static bool on_remove(Message *message, Error *error)
{
    Person *person = message_person(message, "person", error);
    if (!person)
        return false;
    Room *room = message->room;
    /* Friends who share a device drop out, and are not banned. */
    if (table_numbered(room, 1)->one_device) {
        person_dismiss(room, person, "left");
        return true;
    }
    person->removed = true;
    if (!person->level) {
        chat_ban(room, person);
        FOR_EACH (table, room->stored.tables)
            notices_forget_person(table, person);
        table_notify(room, table_numbered(room, person->table), NOTICE_REMOVED, person);
        room_touch(room);
    }
    FOR_EACH (sitter, room->stored.people)
        if ((sitter == person || sitter->stands_for == person->id) && !sitter->level && sitter->seat) {
            sitter->removed = true;
            name_after_seat(&sitter->name, sitter->seat);
            table_keep_game_again(room, table_numbered(room, sitter->table));
        }
    person_dismiss(room, person, "removed");
    return true;
}

static bool on_host(Message *message, Error *error)
{
    const Person *person = message_person(message, "person", error);
    if (!person)
        return false;
    if (person->level)
        return fail(error, "no_such_person", "a bot can't be the host");
    if (message->table->one_device)
        return fail(error, "no_such_person", "on one device, the device is the host");
    message->room->stored.host = person->id;
    room_touch(message->room);
    return true;
}

const MessageType HOSTING_MESSAGES[] = {
    {"add_bot", on_add_bot, FROM_HOST_OR_TEACHER},
    {"start", on_start, FROM_HOST_OR_TEACHER},
    {"settings", on_settings, FROM_HOST_OR_TEACHER},
    {"pause", .at_tables = set_pause, .sender = FROM_HOST_OR_TEACHER},
    {"end", .at_tables = end, .sender = FROM_HOST_OR_TEACHER},
    {"lobby", .at_tables = go_to_lobby, .sender = FROM_HOST_OR_TEACHER},
    {"remove", on_remove, FROM_HOST_OR_TEACHER},
    {"setup", on_setup, FROM_HOST},
    {"order", on_order, FROM_HOST},
    {"host", on_host, FROM_HOST},
    {0},
};
