/* Coming and going: taking a seat, watching, sitting out and leaving. */
#include "base/json_in.h"
#include "base/json_out.h"
#include "room/chat.h"
#include "room/journal.h"
#include "room/messages/message.h"
#include "room/outbox.h"
#include "room/people.h"
#include "room/plan.h"
#include "room/play.h"
#include "room/presence.h"
#include "room/table.h"
#include "room/tokens.h"

enum { ROOM_MOST_SPECTATORS = 60, CLASS_MOST_SPECTATORS = 200 };

static void start_guided_game(Room *room, Table *table, Person *learner)
{
    person_put_first(room, learner);
    int seats = plan_nearest_size(&table->plan, table->plan.game->usual_players);
    while (table_player_count(room, table) < seats)
        person_add_bot(room, table, "easy");
    Error never;
    room_set_locked(room, table_start(room, table, 0, &never));
}

/* So that a player whose phone has died can go on to ask for their seat. */
static bool check_name_and_lock(Message *message, const char *name, Error *error)
{
    const Room *room = message->room;
    if (room->stored.settings.locked ? fail(error, "locked", "this room is locked")
                                     : name_check(room, name, error))
        return true;
    const Person *namesake = namesake_of(room, name);
    if (namesake) {
        out_int(&message->details, "person", namesake->id);
        out_bool(&message->details, "away", !namesake->level && !person_is_present(room, namesake));
    }
    return false;
}

static bool take_place(Message *message, const char *key, Error *error)
{
    Room *room = message->room;
    const char *name = NULL;
    bool observer = false;
    if (!in_require(message->json, "name", error) || !in_string(message->json, "name", &name, error) ||
        !in_bool(message->json, "observer", &observer, error))
        return false;
    Table *table =
        room->class ? room->venue->classes->table_for_newcomer(room, observer) : table_numbered(room, 1);
    if (table->one_device && room->stored.people_made > 0)
        return fail(error, "locked", "this room is played on one device: others can only watch");
    observer = observer || table->one_device;
    if (!message_check_not_joined(message, error) || !check_name_and_lock(message, name, error) ||
        (!observer && !table_check_space(room, table, error)) || !room_check_space(room, error) ||
        !room_can_save(room, error))
        return false;

    if (table->rehearsal && !table_is_playing(table))
        table_clear(room, table);
    char letters[TOKEN_SIZE];
    random_letters(room->venue, letters, sizeof letters);
    const char *token = key ? key : letters;
    Person *person = person_add(room, table, name);
    person->token = token_digest(room->venue, token);
    person->observer = observer;
    if (room->class && room->venue->classes->draws_seats(room))
        person_put_anywhere(room, person);
    client_welcome(room, message->client, token, (Role){ROLE_MEMBER, person->id});
    host_keep_present(room);
    post_note(room, "joined");
    if (table->guided && table->round == 0 && !observer)
        start_guided_game(room, table, person);
    return true;
}

static bool on_join(Message *message, Error *error)
{
    const char *token = NULL, *key = NULL;
    if (!json_is_null(json_object_get(message->json, "token")) &&
        !in_string(message->json, "token", &token, error))
        return false;
    if (token)
        return client_come_back(message->room, message->client, token) ||
               fail(error, "bad_token", "that token opens no seat in this room");
    return key_read(message->json, &key, error) &&
           ((key && client_come_back(message->room, message->client, key)) ||
            take_place(message, key, error));
}

static bool on_watch(Message *message, Error *error)
{
    Room *room = message->room;
    int table = room->class ? 0 : 1, others = 0;
    const char *key = NULL;
    if (!in_int(message->json, "table", 1, room->stored.tables.count, &table, error) ||
        !key_read(message->json, &key, error))
        return false;
    FOR_EACH (client, room->clients)
        others += client != message->client && client->role.kind == ROLE_SPECTATOR;
    int most = room->class ? CLASS_MOST_SPECTATORS : ROOM_MOST_SPECTATORS;
    if (others >= most)
        return fail(error, "room_full", "this room takes at most %d spectators", most);
    bool had_table = client_table(room, message->client);
    Role role = message->client->role;
    role.kind = ROLE_SPECTATOR;
    role.person = 0;
    role.table = table;
    if (key) {
        role.screen = token_digest(room->venue, key);
        role.is_known = role.is_known || screen_is_known(room, &role.screen);
    }
    client_become(room, message->client, role);
    chat_post_history(room, message->client, had_table);
    return true;
}

static bool on_leave(Message *message, Error *error)
{
    (void)error;
    person_dismiss(message->room, message->person, "left");
    return true;
}

/* The sender, or whomever the host or the teacher names. */
static Person *person_meant(const Message *message, Error *error)
{
    if (message->person && !json_object_get(message->json, "person"))
        return message->person;
    Person *person = message_person(message, "person", error);
    if (!person || (person != message->person && !message_check_leader(message, error)))
        return NULL;
    if (!person->level)
        return person;
    error_set(error, "no_such_person", "%s is a bot", person->name);
    return NULL;
}

static bool on_observe(Message *message, Error *error)
{
    bool on = false;
    Person *person = person_meant(message, error);
    if (!person || !message_switch(message, &on, error))
        return false;
    Table *table = table_numbered(message->room, person->table);
    if (table->one_device && person == message->person)
        return fail(error, "no_such_person", "the device takes no seat: name a \"person\"");
    if (!on && person->observer && !table_check_space(message->room, table, error))
        return false;
    person->observer = on;
    person->sits_out = false;
    table_touch(message->room, table);
    return true;
}

static bool on_sit_out(Message *message, Error *error)
{
    Person *person = person_meant(message, error);
    if (!person || !message_switch(message, &person->sits_out, error))
        return false;
    table_touch(message->room, table_numbered(message->room, person->table));
    return true;
}

static bool on_stand_in(Message *message, Error *error)
{
    bool on = false;
    Person *person = person_meant(message, error);
    if (!person || !message_switch(message, &on, error))
        return false;
    Table *table = table_numbered(message->room, person->table);
    if (!table_check_playing(table, error))
        return false;
    if (!person->seat)
        return fail(error, "not_seated", "%s has no seat in this game", person->name);
    person->stand_in = on;
    table_touch(message->room, table);
    table_go_on(message->room, table);
    return true;
}

const MessageType JOINING_MESSAGES[] = {
    {"join", on_join, FROM_ANYONE, .may_need_no_save = true},
    {"watch", on_watch, FROM_ANYONE, .may_need_no_save = true},
    {"leave", on_leave, FROM_MEMBER},
    {"observe", on_observe, FROM_MEMBER_OR_TEACHER},
    {"sit_out", on_sit_out, FROM_MEMBER_OR_TEACHER},
    {"stand_in", on_stand_in, FROM_MEMBER_OR_TEACHER},
    {0},
};
