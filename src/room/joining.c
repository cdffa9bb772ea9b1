/* Coming and going: connections, seats and the host's role. */
#include "base/json_in.h"
#include "base/json_out.h"
#include "room/inside.h"

#include <string.h>

enum { HOST_GRACE = 30 * SECOND, ROOM_MOST_SPECTATORS = 60, CLASS_MOST_SPECTATORS = 200 };

Person *client_person(const Room *room, const Client *client)
{
    return client->role.kind == ROLE_MEMBER ? person_find(room, client->role.person) : NULL;
}

Table *client_table(const Room *room, const Client *client)
{
    const Person *person = client_person(room, client);
    int number = person ? person->table : client->role.table;
    return number ? table_numbered(room, number) : NULL;
}

static void show_ask(Room *room, const Ask *ask)
{
    const Person *person = person_find(room, ask->person);
    if (person)
        table_numbered(room, person->table)->changed = true;
}

void client_set_ask(Room *room, Client *client, Ask ask)
{
    if (ask.number == client->role.ask.number && ask.person == client->role.ask.person)
        return;
    show_ask(room, &client->role.ask);
    show_ask(room, &ask);
    client->role.ask = ask;
}

void client_become(Room *room, Client *client, Role role)
{
    client_set_ask(room, client, role.ask);
    const Person *before = client_person(room, client), *after = person_find(room, role.person);
    if (after && !person_is_present(room, after))
        table_numbered(room, after->table)->changed = true;
    client->role = role;
    client->needs_state = true;
    if (before && !person_is_present(room, before))
        table_numbered(room, before->table)->changed = true;
}

/* The person who joined first among those who are present. */
static Person *longest_present(const Room *room)
{
    Person *first = NULL;
    for (int i = 0; i < room->person_count; i++) {
        Person *person = room->people[i];
        if ((!first || person->id < first->id) && person_is_present(room, person))
            first = person;
    }
    return first;
}

static bool host_is_away(const Room *room)
{
    const Person *host = person_find(room, room->host);
    return !room->class && !(host && person_is_present(room, host));
}

/* The grace runs only while somebody is kept waiting, or the first phone to wake from a break would be host.
 */
void host_note_absence(Room *room)
{
    bool is_missed = host_is_away(room) && longest_present(room);
    room->host_away_since = is_missed ? earlier(room->host_away_since, room->now) : NEVER;
}

Millis host_handover_at(const Room *room)
{
    if (room->host_away_since == NEVER)
        return NEVER;
    return room->host_away_since + (room->host ? HOST_GRACE : 0);
}

void host_keep_present(Room *room)
{
    host_note_absence(room);
    if (room->now < host_handover_at(room))
        return;
    room->host = longest_present(room)->id;
    room->host_away_since = NEVER;
    room_touch(room);
}

static void welcome(Room *room, Client *client, const char *token, Role role)
{
    Text message = message_begin("welcome");
    out_string(&message, "token", token);
    out_object_end(&message);
    post_before_state(room, client, &message);
    /* A screen may hold lines that were withheld, or another table's. */
    bool had_table = client->role.kind == ROLE_SPECTATOR && (room->class || room->settings.locked);
    client_become(room, client, role);
    chat_post_history(room, client, had_table);
}

bool client_come_back(Room *room, Client *client, const char *token)
{
    Role role = role_of_token(room, token);
    if (role.kind == ROLE_STRANGER)
        return false;
    if (role.kind == ROLE_MEMBER)
        timers_before_return(room, person_find(room, role.person));
    welcome(room, client, token, role);
    return true;
}

static void start_guided_game(Room *room, Table *table, Person *learner)
{
    person_put_first(room, learner);
    int seats = plan_nearest_size(&table->plan, table->plan.game->usual_players);
    while (table_player_count(room, table) < seats)
        person_add_bot(room, table, "easy");
    Error never;
    room_set_locked(room, table_start(room, table, 0, &never));
}

/* Bots for one game take the last seats, so with one in the first there was nobody else. */
static bool is_left_from_rehearsal(const Table *table)
{
    return table->match.game && !table_is_playing(table) && table->seated[1]->temporary;
}

/* So that a player whose phone has died can go on to ask for their seat. */
static bool check_name_and_lock(Request *request, const char *name, Error *error)
{
    const Room *room = request->room;
    if (room->settings.locked ? fail(error, "locked", "this room is locked") : name_check(room, name, error))
        return true;
    const Person *namesake = namesake_of(room, name);
    if (namesake) {
        out_int(&request->details, "person", namesake->id);
        out_bool(&request->details, "away", !namesake->level && !person_is_present(room, namesake));
    }
    return false;
}

static bool take_place(Request *request, const char *key, Error *error)
{
    Room *room = request->room;
    const char *name = NULL;
    bool observer = false;
    if (!in_require(request->json, "name", error) || !in_string(request->json, "name", &name, error) ||
        !in_bool(request->json, "observer", &observer, error))
        return false;
    Table *table = room->class ? class_emptiest_table(room, observer) : room->tables;
    if (!request_check_not_joined(request, error) || !check_name_and_lock(request, name, error) ||
        (!observer && !table_check_space(room, table, error)) || !room_check_space(room, error) ||
        !room_can_save(room, error))
        return false;

    if (is_left_from_rehearsal(table))
        table_clear(room, table);
    char letters[TOKEN_SIZE];
    random_letters(room->venue, letters, sizeof letters);
    const char *token = key ? key : letters;
    Person *person = person_add(room, table, name);
    person->token = token_digest(room->venue, token);
    person->observer = observer;
    welcome(room, request->client, token, (Role){ROLE_MEMBER, person->id});
    host_keep_present(room);
    post_note(room, "joined");
    if (table->guided && table->round == 0 && !observer)
        start_guided_game(room, table, person);
    return true;
}

bool on_join(Request *request, Error *error)
{
    const char *token = NULL, *key = NULL;
    if (!json_is_null(json_object_get(request->json, "token")) &&
        !in_string(request->json, "token", &token, error))
        return false;
    if (token)
        return client_come_back(request->room, request->client, token) ||
               fail(error, "bad_token", "that token opens no seat in this room");
    return key_read(request->json, &key, error) &&
           ((key && client_come_back(request->room, request->client, key)) ||
            take_place(request, key, error));
}

bool on_watch(Request *request, Error *error)
{
    Room *room = request->room;
    int table = room->class ? 0 : 1, others = 0;
    const char *key = NULL;
    if (!in_int(request->json, "table", 1, room->table_count, &table, error) ||
        !key_read(request->json, &key, error))
        return false;
    for (int i = 0; i < room->client_count; i++)
        others += room->clients[i] != request->client && room->clients[i]->role.kind == ROLE_SPECTATOR;
    int most = room->class ? CLASS_MOST_SPECTATORS : ROOM_MOST_SPECTATORS;
    if (others >= most)
        return fail(error, "room_full", "this room takes at most %d spectators", most);
    bool had_table = client_table(room, request->client);
    Role role = request->client->role;
    role.kind = ROLE_SPECTATOR;
    role.person = 0;
    role.table = table;
    if (key) {
        role.screen = token_digest(room->venue, key);
        role.is_known = role.is_known || screen_is_known(room, &role.screen);
    }
    client_become(room, request->client, role);
    chat_post_history(room, request->client, had_table);
    return true;
}

void person_dismiss(Room *room, Person *person, const char *reason)
{
    Table *table = table_numbered(room, person->table);
    for (int i = 0; i < room->client_count; i++)
        if (room->clients[i]->role.person == person->id)
            post_bye(room, room->clients[i], reason);
    if (room->host == person->id)
        room->host = 0;
    if (person->seat) {
        person->gone = true;
        person->stand_in = !person->level;
        person->token = (TokenDigest){0};
    } else {
        person_delete(room, person);
    }
    table_touch(room, table);
    table_go_on(room, table);
    host_keep_present(room);
    post_note(room, reason);
}

bool on_leave(Request *request, Error *error)
{
    (void)error;
    person_dismiss(request->room, request->person, "left");
    return true;
}

/* The sender, or whomever the host or the teacher names. */
static Person *person_meant(const Request *request, Error *error)
{
    if (request->person && !json_object_get(request->json, "person"))
        return request->person;
    Person *person = request_person(request, error);
    if (!person || (person != request->person && !request_check_leader(request, error)))
        return NULL;
    if (!person->level)
        return person;
    error_set(error, "no_such_person", "%s is a bot", person->name);
    return NULL;
}

bool on_observe(Request *request, Error *error)
{
    bool on = false;
    Person *person = person_meant(request, error);
    if (!person || !request_switch(request, &on, error))
        return false;
    Table *table = table_numbered(request->room, person->table);
    if (!on && person->observer && !table_check_space(request->room, table, error))
        return false;
    person->observer = on;
    person->sits_out = false;
    table_touch(request->room, table);
    return true;
}

bool on_sit_out(Request *request, Error *error)
{
    Person *person = person_meant(request, error);
    if (!person || !request_switch(request, &person->sits_out, error))
        return false;
    table_touch(request->room, table_numbered(request->room, person->table));
    return true;
}

bool on_stand_in(Request *request, Error *error)
{
    bool on = false;
    Person *person = person_meant(request, error);
    if (!person || !request_switch(request, &on, error))
        return false;
    Table *table = table_numbered(request->room, person->table);
    if (!table_check_playing(table, error))
        return false;
    if (!person->seat)
        return fail(error, "not_seated", "%s has no seat in this game", person->name);
    person->stand_in = on;
    table_touch(request->room, table);
    table_go_on(request->room, table);
    return true;
}
