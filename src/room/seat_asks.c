/* Handing the seat of someone who is away to a newcomer: a player whose phone has died, or a friend. */
#include "base/json_in.h"
#include "base/json_out.h"
#include "base/memory.h"
#include "room/inside.h"

#include <limits.h>
#include <string.h>

/* From the key, so that an ask keeps its number through a lost connection or a restart, and an answer that
 * is sent again never lets somebody else in. */
static int ask_number(const Venue *venue, const char *key)
{
    uint8_t hash[TOKEN_HASH_SIZE];
    venue->hash(key, hash);
    return 1 + (int)((hash[0] & 0x3fU) << 24 | hash[1] << 16 | hash[2] << 8 | hash[3]);
}

static bool check_away(const Room *room, const Person *person, Error *error)
{
    if (!person || person->gone || person->level)
        return fail(error, "no_such_person", "that is not the seat of a person in this room");
    return !person_is_present(room, person) || fail(error, "not_away", "%s is here", person->name);
}

/* The one who asked first, of those with this number. */
static Client *asker_of(const Room *room, int number)
{
    for (int i = 0; i < room->client_count; i++)
        if (room->clients[i]->role.ask.number == number)
            return room->clients[i];
    return NULL;
}

void asks_write(const Room *room, const Table *table, Text *out)
{
    out_array(out, "asks");
    for (int i = 0; i < room->client_count; i++) {
        const Ask *ask = &room->clients[i]->role.ask;
        const Person *person = ask->number ? person_find(room, ask->person) : NULL;
        if (!person || (table && person->table != table->number) ||
            asker_of(room, ask->number) != room->clients[i])
            continue;
        out_object(out, NULL);
        out_int(out, "ask", ask->number);
        out_int(out, "person", ask->person);
        out_object_end(out);
    }
    out_array_end(out);
}

static void refuse_ask(Room *room, Client *client, const Error *error)
{
    client_set_ask(room, client, (Ask){0});
    char *refusal = refusal_json(error, NULL);
    Text message = reply_to(NULL, refusal);
    post(room, client, &message);
    free(refusal);
}

void asks_review(Room *room)
{
    Error error;
    for (int i = 0; i < room->client_count; i++) {
        const Ask *ask = &room->clients[i]->role.ask;
        if (ask->number && !check_away(room, person_find(room, ask->person), &error))
            refuse_ask(room, room->clients[i], &error);
    }
}

bool on_ask_seat(Request *request, Error *error)
{
    Room *room = request->room;
    const char *key = NULL;
    if (!in_require(request->json, "key", error) || !key_read(request->json, &key, error))
        return false;
    if (client_come_back(room, request->client, key))
        return true;
    const Person *person = request_person(request, error);
    if (!person || !request_check_not_joined(request, error) || !check_away(room, person, error))
        return false;
    Ask ask = {ask_number(room->venue, key), person->id};
    memcpy(ask.key, key, strlen(key) + 1);
    client_set_ask(room, request->client, ask);
    Text message = message_begin("asked");
    out_int(&message, "ask", ask.number);
    out_int(&message, "person", ask.person);
    out_object_end(&message);
    post(room, request->client, &message);
    return true;
}

static Client *request_asker(const Request *request, Error *error)
{
    int number = 0;
    if (!in_require(request->json, "ask", error) || !in_int(request->json, "ask", 1, INT_MAX, &number, error))
        return NULL;
    Client *asker = asker_of(request->room, number);
    if (!asker)
        error_set(error, "no_such_ask", "whoever asked for that seat is no longer waiting");
    return asker;
}

bool on_turn_down(Request *request, Error *error)
{
    Client *asker = request_asker(request, error);
    if (!asker)
        return false;
    Error no;
    error_set(&no, "turned_down", "you were not given that seat");
    for (int number = asker->role.ask.number; asker; asker = asker_of(request->room, number))
        refuse_ask(request->room, asker, &no);
    return true;
}

static bool hand_to_asker(Request *request, Person *person, Error *error)
{
    Room *room = request->room;
    Client *asker = request_asker(request, error);
    if (!asker)
        return false;
    Ask ask = asker->role.ask;
    if (ask.person != person->id)
        return fail(error, "no_such_ask", "that newcomer asked for another seat");
    if (role_of_token(room, ask.key).kind != ROLE_STRANGER)
        return fail(error, "no_such_ask", "that newcomer has joined in the meantime");
    person->token = token_digest(room->venue, ask.key);
    person->stand_in = false;
    person->intention = (Intention){0};
    answers_free(&person->answers);
    table_notify(room, table_numbered(room, person->table), NOTICE_HANDED_OVER, person);
    for (int i = 0; i < room->client_count; i++)
        if (strcmp(room->clients[i]->role.ask.key, ask.key) == 0)
            client_come_back(room, room->clients[i], ask.key);
    return true;
}

/* The heir stays who they are, and moves into the place of the absent person, who is then no more. */
static bool hand_to_member(Request *request, Person *absent, Error *error)
{
    Room *room = request->room;
    Person *heir = request_person_at(request, "to", error);
    if (!heir)
        return false;
    if (heir->level || heir == absent)
        return fail(error, "no_such_person", "%s can't take that seat", heir->name);
    if (heir->seat)
        return fail(error, "seated", "%s has a seat in this game already", heir->name);
    Table *table = table_numbered(room, absent->table);
    table_touch(room, table_numbered(room, heir->table));
    timers_before_return(room, absent);
    Notice *notice = table_notify(room, table, NOTICE_HANDED_OVER, absent);
    notice->person = heir->id;
    notice->to = copy_string(heir->name);
    person_succeed(room, heir, absent);
    chat_post_histories(room, heir);
    return true;
}

bool on_hand_over(Request *request, Error *error)
{
    Person *person = request_person(request, error);
    if (!person || !check_away(request->room, person, error) ||
        !(json_object_get(request->json, "to") ? hand_to_member : hand_to_asker)(request, person, error))
        return false;
    post_note(request->room, "handed_over");
    return true;
}
