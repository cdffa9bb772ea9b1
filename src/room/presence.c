#include "room/presence.h"

#include "base/json_out.h"
#include "room/chat.h"
#include "room/journal.h"
#include "room/outbox.h"
#include "room/people.h"
#include "room/play.h"
#include "room/timers.h"
#include "room/tokens.h"

enum { HOST_GRACE = 30 * SECOND };

static void show_ask(Room *room, const SeatAsk *ask)
{
    const Person *person = person_find(room, ask->person);
    if (person)
        table_numbered(room, person->table)->live.changed = true;
}

void client_set_ask(Room *room, Client *client, SeatAsk ask)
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
        table_numbered(room, after->table)->live.changed = true;
    client->role = role;
    client->needs_state = true;
    if (before && !person_is_present(room, before))
        table_numbered(room, before->table)->live.changed = true;
}

void client_welcome(Room *room, Client *client, const char *token, Role role)
{
    Text out = outgoing_begin("welcome");
    out_string(&out, "token", token);
    post_before_state(room, client, &out);
    /* A screen may hold lines that were withheld, or another table's. */
    bool had_table = client->role.kind == ROLE_SPECTATOR && (room->class || room->stored.settings.locked);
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
    client_welcome(room, client, token, role);
    return true;
}

/* The person who joined first among those who are present. */
static Person *longest_present(const Room *room)
{
    Person *first = NULL;
    FOR_EACH (person, room->stored.people)
        if ((!first || person->id < first->id) && person_is_present(room, person))
            first = person;
    return first;
}

static bool host_is_away(const Room *room)
{
    const Person *host = person_find(room, room->stored.host);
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
    return room->host_away_since + (room->stored.host ? HOST_GRACE : 0);
}

void host_keep_present(Room *room)
{
    host_note_absence(room);
    if (room->now < host_handover_at(room))
        return;
    room->stored.host = longest_present(room)->id;
    room->host_away_since = NEVER;
    room_touch(room);
}

void person_dismiss(Room *room, Person *person, const char *reason)
{
    Table *table = table_numbered(room, person->table);
    if (room->class && !person->level)
        room->venue->classes->person_leaves(room, person);
    FOR_EACH (client, room->clients)
        if (client->role.person == person->id)
            post_bye(room, client, reason);
    if (room->stored.host == person->id)
        room->stored.host = 0;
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

Client *client_asking(const Room *room, int number)
{
    FOR_EACH (client, room->clients)
        if (client->role.ask.number == number)
            return client;
    return NULL;
}

void client_refuse_ask(Room *room, Client *client, const Error *error)
{
    client_set_ask(room, client, (SeatAsk){0});
    char *refusal = refusal_json(error, NULL);
    post_reply(room, client, NULL, refusal);
    free(refusal);
}

bool person_check_away(const Room *room, const Person *person, Error *error)
{
    if (!person || person->gone || person->level)
        return fail(error, "no_such_person", "that is not the seat of a person in this room");
    return !person_is_present(room, person) || fail(error, "not_away", "%s is here", person->name);
}

void asks_review(Room *room)
{
    Error error;
    FOR_EACH (client, room->clients) {
        const SeatAsk *ask = &client->role.ask;
        if (ask->number && !person_check_away(room, person_find(room, ask->person), &error))
            client_refuse_ask(room, client, &error);
    }
}
