/* Handing the seat of someone who is away to a newcomer: a player whose phone has died, or a friend. */
#include "base/json_in.h"
#include "base/json_out.h"
#include "room/chat.h"
#include "room/journal.h"
#include "room/messages/message.h"
#include "room/notices.h"
#include "room/outbox.h"
#include "room/people.h"
#include "room/presence.h"
#include "room/table.h"
#include "room/timeline.h"
#include "room/timers.h"
#include "room/tokens.h"

/* From the key, so that an ask keeps its number through a lost connection or a restart, and an answer that
 * is sent again never lets somebody else in. */
static int ask_number(const Venue *venue, const char *key)
{
    uint8_t hash[TOKEN_HASH_SIZE];
    venue->hash(key, hash);
    return 1 + (int)((hash[0] & 0x3fU) << 24 | hash[1] << 16 | hash[2] << 8 | hash[3]);
}

static bool on_ask_seat(Message *message, Error *error)
{
    Room *room = message->room;
    const char *key = NULL;
    if (!in_require(message->json, "key", error) || !key_read(message->json, &key, error))
        return false;
    if (client_come_back(room, message->client, key))
        return true;
    const Person *person = message_person(message, "person", error);
    if (!person || !message_check_not_joined(message, error) || !person_check_away(room, person, error))
        return false;
    SeatAsk ask = {ask_number(room->venue, key), person->id};
    /* Numbers are public, and short enough for a key to be sought that fits one. */
    const Client *rival = client_asking(room, ask.number);
    if (rival && strcmp(rival->role.ask.key, key) != 0)
        return fail(error, "bad_value", "\"key\" gives the number of another's ask: make a new key");
    memcpy(ask.key, key, strlen(key) + 1);
    client_set_ask(room, message->client, ask);
    Text out = outgoing_begin("asked");
    out_int(&out, "ask", ask.number);
    out_int(&out, "person", ask.person);
    post(room, message->client, &out);
    return true;
}

static Client *asker_meant(const Message *message, Error *error)
{
    int number = 0;
    if (!in_require(message->json, "ask", error) || !in_int(message->json, "ask", 1, INT_MAX, &number, error))
        return NULL;
    Client *asker = client_asking(message->room, number);
    if (!asker)
        error_set(error, "no_such_ask", "whoever asked for that seat is no longer waiting");
    return asker;
}

static bool on_turn_down(Message *message, Error *error)
{
    Client *asker = asker_meant(message, error);
    if (!asker)
        return false;
    Error no;
    error_set(&no, "turned_down", "you were not given that seat");
    for (int number = asker->role.ask.number; asker; asker = client_asking(message->room, number))
        client_refuse_ask(message->room, asker, &no);
    return true;
}

static bool hand_to_asker(Message *message, Person *person, Error *error)
{
    Room *room = message->room;
    Client *asker = asker_meant(message, error);
    if (!asker)
        return false;
    SeatAsk ask = asker->role.ask;
    if (ask.person != person->id)
        return fail(error, "no_such_ask", "that newcomer asked for another seat");
    if (role_of_token(room, ask.key).kind != ROLE_STRANGER)
        return fail(error, "no_such_ask", "that newcomer has joined in the meantime");
    person->token = token_digest(room->venue, ask.key);
    person->stand_in = false;
    person->live.intention = (Intention){0};
    codec_free(Answers_codec(), &person->answers);
    table_notify(room, table_numbered(room, person->table), NOTICE_HANDED_OVER, person);
    FOR_EACH (client, room->clients)
        if (strcmp(client->role.ask.key, ask.key) == 0)
            client_come_back(room, client, ask.key);
    return true;
}

/* The heir stays who they are, and moves into the place of the absent person, who is then no more. */
static bool hand_to_member(Message *message, Person *absent, Error *error)
{
    Room *room = message->room;
    Person *heir = message_person(message, "to", error);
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
    if (absent->seat && table_is_playing(table))
        timeline_note_handover(room, table, absent->seat);
    if (room->class)
        room->venue->classes->person_leaves(room, absent);
    person_succeed(room, heir, absent);
    chat_post_histories(room, heir);
    return true;
}

static bool on_hand_over(Message *message, Error *error)
{
    Person *person = message_person(message, "person", error);
    if (!person || !person_check_away(message->room, person, error) ||
        !(json_object_get(message->json, "to") ? hand_to_member : hand_to_asker)(message, person, error))
        return false;
    post_note(message->room, "handed_over");
    return true;
}

const MessageType HANDOVER_MESSAGES[] = {
    {"ask_seat", on_ask_seat, FROM_ANYONE, .may_need_no_save = true},
    {"hand_over", on_hand_over, FROM_HOST_OR_TEACHER},
    {"turn_down", on_turn_down, FROM_HOST_OR_TEACHER},
    {0},
};
