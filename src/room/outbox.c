/* Everything that leaves a room. It waits here until what it tells is stored. */
#include "base/json_out.h"
#include "room/inside.h"
#include "room/list.h"

/* Most states fit, so that building one seldom moves it. */
enum { STATE_CAPACITY = 8192, SHARED_CAPACITY = 1024 };

/* The watchers of a class together get no more. A projector sees every move; 200 screens get a large overview
 * about once a second. Only copying it to them after each move would cost twenty times as much as the move.
 */
enum { WATCHED_BYTES_A_MILLISECOND = 10000 };

Text message_begin(const char *type)
{
    Text message = {0};
    out_object(&message, NULL);
    out_string(&message, "type", type);
    return message;
}

void message_end_with(Text *message, const char *object)
{
    if (object)
        out_json(message, NULL, object + strlen("{"));
    else
        out_object_end(message);
}

static void add_letter(Room *room, Client *client, Text *message, bool before_state)
{
    LIST_ADD(room->letters, room->letter_count, ((Letter){client, *message, before_state}));
    *message = (Text){0};
}

void post(Room *room, Client *client, Text *message)
{
    add_letter(room, client, message, false);
}

void post_before_state(Room *room, Client *client, Text *message)
{
    add_letter(room, client, message, true);
}

void post_bye(Room *room, Client *client, const char *reason)
{
    client->role = (Role){ROLE_STRANGER};
    Text message = message_begin("bye");
    out_string(&message, "reason", reason);
    out_object_end(&message);
    post(room, client, &message);
}

void post_note(Room *room, const char *event)
{
    LIST_ADD(room->notes, room->note_count, event);
}

void client_send(const Room *room, const Client *client, const Text *message)
{
    if (client->socket)
        room->venue->send(client->socket, message->bytes, message->length);
}

void client_refuse(const Room *room, const Client *client, const json_t *message, const Error *error)
{
    char *refusal = refusal_json(error, NULL);
    Text reply = reply_to(message, refusal);
    client_send(room, client, &reply);
    text_free(&reply);
    free(refusal);
}

static void send_letters(const Room *room, bool before_state)
{
    for (int i = 0; i < room->letter_count; i++)
        if (room->letters[i].before_state == before_state)
            client_send(room, room->letters[i].client, &room->letters[i].text);
}

static Text text_with_capacity(size_t capacity)
{
    Text text = {reallocate(NULL, capacity), .capacity = capacity};
    text.bytes[0] = '\0';
    return text;
}

/* A client's first state in a new role replaces none, or it could overtake its `welcome`. */
static void send_state(const Room *room, const Client *client, const Text *message)
{
    if (client->socket)
        room->venue->send_state(client->socket, message->bytes, message->length, !client->needs_state);
}

static void send_states(const Room *room, const Table *table, Text *message)
{
    Text shared = {0}, for_spectators = {0};
    for (int i = 0; i < room->client_count; i++) {
        const Client *client = room->clients[i];
        if (!(table->changed || client->needs_state) || client_table(room, client) != table)
            continue;
        if (!shared.bytes) {
            shared = text_with_capacity(SHARED_CAPACITY);
            state_write_room(room, table, &shared);
        }
        const Person *person = client_person(room, client);
        Text *state = person ? message : &for_spectators;
        text_truncate(message, 0);
        if (!state->length)
            state_write(room, table, person, shared.bytes, state);
        send_state(room, client, state);
    }
    text_free(&shared);
    text_free(&for_spectators);
}

/* Written once: only its last key differs between the teacher and the watchers. */
static void send_overviews(Room *room, bool changed, Text *message)
{
    bool watchers_turn = room->now >= outbox_next(room);
    size_t shared_length = 0, watched_bytes = 0;
    for (int i = 0; i < room->client_count; i++) {
        const Client *client = room->clients[i];
        bool is_teacher = client->role.kind == ROLE_TEACHER;
        bool is_watcher = client->role.kind == ROLE_SPECTATOR && client->role.table == 0;
        if (!(is_teacher || is_watcher) || !(client->needs_state || (is_teacher ? changed : watchers_turn)))
            continue;
        text_truncate(message, shared_length);
        if (!shared_length)
            class_begin_overview(room, message);
        shared_length = message->length;
        out_bool(message, "teacher", is_teacher);
        out_object_end(message);
        send_state(room, client, message);
        watched_bytes += is_watcher ? message->length : 0;
    }
    if (watchers_turn) {
        room->watchers_behind = false;
        room->watchers_turn_at = room->now + (Millis)watched_bytes / WATCHED_BYTES_A_MILLISECOND;
    }
}

Millis outbox_next(const Room *room)
{
    return room->watchers_behind ? room->watchers_turn_at : NEVER;
}

static void send_news(Room *room)
{
    bool changed = false, asked = false;
    for (int i = 0; i < room->table_count; i++)
        changed |= room->tables[i].changed;
    for (int i = 0; i < room->client_count; i++)
        asked |= room->clients[i]->needs_state;
    room->watchers_behind |= changed;
    if (!changed && !asked && room->now < outbox_next(room))
        return;
    room->version++;
    Text message = text_with_capacity(STATE_CAPACITY);
    for (int i = 0; i < room->table_count; i++) {
        send_states(room, &room->tables[i], &message);
        room->tables[i].changed = false;
    }
    send_overviews(room, changed, &message);
    text_free(&message);
}

void outbox_send(Room *room)
{
    send_letters(room, true);
    send_news(room);
    send_letters(room, false);
    for (int i = 0; i < room->note_count; i++)
        room->venue->note(room->owner, room->notes[i]);
    for (int i = 0; i < room->client_count; i++) {
        room->clients[i]->told_role = room->clients[i]->role;
        room->clients[i]->needs_state = false;
    }
    outbox_discard(room);
}

void outbox_discard(Room *room)
{
    for (int i = 0; i < room->letter_count; i++)
        text_free(&room->letters[i].text);
    free(room->letters);
    free(room->notes);
    room->letters = NULL;
    room->notes = NULL;
    room->letter_count = room->note_count = 0;
}
