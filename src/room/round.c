/* A room's round: take inputs, save, and only then tell. */
#include "base/json_in.h"
#include "room/inside.h"
#include "room/list.h"

enum { MOST_QUEUED_MESSAGES = 256, RETRY_PAUSE = SECOND };

void input_free(Input input)
{
    json_decref(input.message);
    question_free(input.question);
}

static void forget_client(Room *room, Client *client)
{
    int at = 0;
    while (room->clients[at] != client)
        at++;
    LIST_REMOVE(room->clients, room->client_count, at);
    free(client);
}

static void handle_input(Room *room, Input input)
{
    if (input.message)
        message_handle(room, input.client, input.message);
    else if (input.client)
        client_become(room, input.client, (Role){ROLE_STRANGER});
    else if (!room->unwritable)
        bots_take_answer(room, input.question);
    asks_review(room);
}

/* All that the handled inputs did is stored, so it may be shown, to clients and to bots. */
static void tell(Room *room)
{
    outbox_send(room);
    room->games_stored = room->games_made;
    for (int i = 0; room->now >= room->retry_at && i < room->table_count; i++)
        bots_ask(room, &room->tables[i]);
    int handled = room->inputs_handled;
    for (int i = 0; i < handled; i++) {
        Input input = room->inputs[i];
        if (input.message)
            input.client->queued--;
        else if (input.client)
            forget_client(room, input.client);
        input_free(input);
    }
    room->input_count -= handled;
    room->inputs_handled = 0;
    if (handled > 0)
        memmove(room->inputs, room->inputs + handled, (size_t)room->input_count * sizeof *room->inputs);
}

static Millis expires_at(const Room *room)
{
    Millis life = room->class ? room->venue->class_life : room->venue->room_life;
    return room->client_count > 0 ? NEVER : room->active_at + life;
}

static void run_timers(Room *room)
{
    for (int i = 0; i < room->table_count; i++)
        timers_run(room, &room->tables[i]);
    host_keep_present(room);
    if (room->now >= expires_at(room))
        room->life = ROOM_EXPIRING;
}

static bool prepare_save(Room *room)
{
    if (room->life != ROOM_EXPIRING && room->life != ROOM_ERASING)
        return journal_prepare_save(room);
    room->save = (Save){room->life == ROOM_EXPIRING ? SAVE_EXPIRE : SAVE_ERASE, .text = ""};
    return true;
}

void room_wake(Room *room, Millis now)
{
    room->now = now;
    if (room->saving || room_is_closed(room))
        return;
    if (room->input_count > 0)
        room->active_at = now;
    while (room->inputs_handled < room->input_count)
        handle_input(room, room->inputs[room->inputs_handled++]);
    host_note_absence(room);
    if (now >= room->retry_at)
        run_timers(room);
    room->saving = prepare_save(room);
    if (room->saving)
        room->venue->save(room->owner, &room->save);
    else
        tell(room);
}

static void take_input(Room *room, Input input, Millis now)
{
    LIST_ADD(room->inputs, room->input_count, input);
    room_wake(room, now);
}

static bool reload(Room *room)
{
    Text stored = {0};
    room_forget(room);
    bool read = room->venue->load(room->owner, &stored) &&
                restore_from(room, stored.bytes, stored.length, &(Error){0});
    text_free(&stored);
    return read;
}

/* Goes back to what is stored, and answers the inputs again: those that need a save are refused. */
static void undo(Room *room)
{
    outbox_discard(room);
    if (!reload(room)) {
        room->life = ROOM_LOST;
        return;
    }
    journal_restart(room);
    room->life = ROOM_OPEN;
    room->retry_at = room->now + RETRY_PAUSE;
    for (int i = 0; i < room->client_count; i++)
        room->clients[i]->role = room->clients[i]->told_role;
    room->unwritable = true;
    for (int i = 0; i < room->inputs_handled; i++)
        handle_input(room, room->inputs[i]);
    room->unwritable = false;
}

static void close_for_good(Room *room)
{
    for (int i = 0; i < room->client_count; i++)
        post_bye(room, room->clients[i], room->life == ROOM_ERASING ? "deleted" : "expired");
    outbox_send(room);
    room->life = ROOM_CLOSED;
}

void room_saved(Room *room, bool stored, Millis now)
{
    room->now = now;
    room->saving = false;
    journal_end_save(room);
    if (room->life == ROOM_OPENING)
        room->life = stored ? ROOM_OPEN : ROOM_CLOSED;
    else if (!stored)
        undo(room);
    else if (room->life != ROOM_OPEN)
        close_for_good(room);
    if (room->life == ROOM_OPEN) {
        tell(room);
        room_wake(room, now);
    }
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
        take_input(room, (Input){client, json_incref(json)}, now);
    }
    json_decref(json);
}

void room_disconnect(Room *room, Client *client, Millis now)
{
    client->socket = NULL;
    take_input(room, (Input){client}, now);
}

void room_answer(Room *room, Question *question, Millis now)
{
    take_input(room, (Input){.question = question}, now);
}

Millis room_next_wake(const Room *room)
{
    if (room->saving || room_is_closed(room))
        return NEVER;
    Millis next = earlier(expires_at(room), host_handover_at(room));
    next = earlier(next, outbox_next(room));
    for (int i = 0; i < room->table_count; i++) {
        next = earlier(next, timers_next(room, &room->tables[i]));
        next = earlier(next, bots_next(room, &room->tables[i]));
    }
    return later(next, room->retry_at);
}
