#include "room/room.h"

#include "base/json_in.h"
#include "base/json_out.h"
#include "room/cycle.h"
#include "room/journal.h"
#include "room/outbox.h"
#include "room/plan.h"
#include "room/restore.h"
#include "room/table.h"
#include "room/tokens.h"

#include <stdio.h>

enum { ID_RANDOM_LETTERS = 14, MOST_QUEUED_MESSAGES = 256 };

void room_free(Room *room)
{
    if (!room)
        return;
    room_forget(room);
    outbox_discard(room);
    journal_end_save(room);
    FOR_EACH (input, room->inputs)
        input_free(input);
    FOR_EACH (client, room->clients)
        free(client);
    ARRAY_CLEAR(room->inputs);
    ARRAY_CLEAR(room->clients);
    free(room);
}

static bool open_table(Room *room, const json_t *request, Error *error)
{
    Table *table = table_add(room);
    return in_bool(request, "guided", &table->guided, error) &&
           in_bool(request, "one_device", &table->one_device, error) &&
           (!(table->guided && table->one_device) ||
            fail(error, "bad_value", "\"one_device\": a guided game is for one learner")) &&
           plan_read(&table->plan, room->venue, request, NULL, error);
}

static bool open_class(Room *room, const json_t *request, char token[TOKEN_SIZE], Error *error)
{
    const ClassHooks *hooks = room->venue->classes;
    if (!hooks)
        return fail(error, "needs_server", "\"tables\": a class needs a server");
    if (json_is_true(json_object_get(request, "one_device")))
        return fail(error, "bad_value", "\"one_device\": a class has a device for each student");
    random_letters(room->venue, token, TOKEN_SIZE);
    room->teacher.token = token_digest(room->venue, token);
    room->class = allocate(hooks->codec()->size);
    return hooks->open(room, request, error);
}

Room *room_open(const Venue *venue, void *owner, const char *code, const json_t *request, Millis now,
                Text *reply, Error *error)
{
    Room *room = room_make(venue, owner, now);
    StoredRoom *stored = &room->stored;
    char letters[ID_RANDOM_LETTERS + 1], token[TOKEN_SIZE];
    random_letters(venue, letters, sizeof letters);
    snprintf(stored->code, sizeof stored->code, "%s", code);
    snprintf(stored->id, sizeof stored->id, "%s%s", code, letters);
    stored->settings.chat = true;
    if (!in_bool(request, "gentle", &stored->settings.gentle, error) ||
        !(json_object_get(request, "tables") ? open_class(room, request, token, error)
                                             : open_table(room, request, error))) {
        room_free(room);
        return NULL;
    }
    out_object(reply, NULL);
    out_string(reply, "code", stored->code);
    if (room->class)
        out_string(reply, "token", token);
    out_object_end(reply);
    room_touch(room);
    post_note(room, room->class ? "class_opened" : "room_opened");
    room_wake(room, now);
    return room;
}

Room *room_restore(const Venue *venue, void *owner, const char *text, size_t length, Millis now, Error *error)
{
    Room *room = room_make(venue, owner, now);
    if (!restore_from(room, text, length, error)) {
        room_free(room);
        return NULL;
    }
    room->life = ROOM_OPEN;
    room->games_stored = room->stored.games_made;
    return room;
}

static int open_client_count(const Room *room)
{
    int count = 0;
    FOR_EACH (client, room->clients)
        count += client->socket != NULL;
    return count;
}

/* The oldest connection that neither has joined nor watches gives way, or a heap of those would keep the
 * players from their seats. */
static bool turn_out_a_stranger(Room *room, const Error *reason)
{
    FOR_EACH (client, room->clients) {
        if (!client->socket || client->queued || client->role.kind != ROLE_STRANGER ||
            client->told_role.kind != ROLE_STRANGER)
            continue;
        client_refuse(room, client, NULL, reason);
        room->venue->hang_up(client->socket);
        client->socket = NULL;
        return true;
    }
    return false;
}

Client *room_connect(Room *room, void *socket, Error *error)
{
    int most = room->class ? CLASS_MOST_CLIENTS : ROOM_MOST_CLIENTS;
    if (open_client_count(room) >= most) {
        error_set(error, "room_full", "this room takes at most %d connections", most);
        if (!turn_out_a_stranger(room, error))
            return NULL;
    }
    Client *client = allocate(sizeof *client);
    client->socket = socket;
    ARRAY_ADD(room->clients, client);
    return client;
}

void room_receive(Room *room, Client *client, const char *message, size_t length, Millis now)
{
    Error error;
    json_t *json = in_parse_object(message, length, &error);
    const char *type = json_string_value(json_object_get(json, "type"));
    /* A heartbeat must not wait for a slow disk. */
    if (type && strcmp(type, "ping") == 0) {
        static const char pong[] = "{\"type\":\"pong\"}";
        room->venue->send(client->socket, pong, strlen(pong));
    } else if (!json) {
        client_refuse(room, client, NULL, &error);
    } else if (client->queued >= MOST_QUEUED_MESSAGES) {
        error_set(&error, "too_fast", "at most %d messages can wait for an answer", MOST_QUEUED_MESSAGES);
        client_refuse(room, client, json, &error);
    } else {
        client->queued++;
        cycle_take(room, (RoomInput){client, json_incref(json)}, now);
    }
    json_decref(json);
}

void room_disconnect(Room *room, Client *client, Millis now)
{
    client->socket = NULL;
    cycle_take(room, (RoomInput){client}, now);
}

void room_answer(Room *room, Question *question, Millis now)
{
    cycle_take(room, (RoomInput){.question = question}, now);
}

bool room_is_closed(const Room *room)
{
    return room->life == ROOM_CLOSED || room_is_lost(room);
}

bool room_is_lost(const Room *room)
{
    return room->life == ROOM_LOST;
}

const char *room_code(const Room *room)
{
    return room->stored.code;
}

bool room_last_game(const Room *room, char id[GAME_ID_SIZE])
{
    game_id(room, room->games_stored, id);
    return room->games_stored > 0;
}
