/* A room's life, and its round: take inputs, save, and only then tell. */
#include "base/json_in.h"
#include "base/json_out.h"
#include "room/inside.h"
#include "room/list.h"

#include <stdio.h>

enum {
    ID_RANDOM_LETTERS = 14,
    MOST_QUEUED_MESSAGES = 256,
    RETRY_PAUSE = SECOND,
    /* Not every version is stored: somebody coming or going makes one too. */
    UNSTORED_VERSIONS = 100000,
};

static Room *room_make(const Venue *venue, void *owner, Millis now)
{
    Room *room = allocate(sizeof *room);
    *room = (Room){.venue = venue, .owner = owner, .now = now, .active_at = now, .host_away_since = NEVER};
    return room;
}

static void free_stored_parts(Room *room)
{
    while (room->person_count > 0)
        person_delete(room, room->people[room->person_count - 1]);
    while (room->table_count > 0)
        table_free(&room->tables[--room->table_count]);
    class_free(room->class);
    room->class = NULL;
}

static void free_input(Input input)
{
    json_decref(input.message);
    question_free(input.question);
}

void room_free(Room *room)
{
    if (!room)
        return;
    free_stored_parts(room);
    outbox_discard(room);
    journal_end_save(room, false);
    free(room->journal.stored);
    for (int i = 0; i < room->input_count; i++)
        free_input(room->inputs[i]);
    for (int i = 0; i < room->client_count; i++)
        free(room->clients[i]);
    free(room->inputs);
    free(room->clients);
    free(room->people);
    free(room->tables);
    free(room);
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
}

/* All that the handled inputs did is stored, so it may be shown. */
static void tell(Room *room)
{
    outbox_send(room);
    room->games_stored = room->games_made;
    int handled = room->inputs_handled;
    for (int i = 0; i < handled; i++) {
        Input input = room->inputs[i];
        if (input.message)
            input.client->queued--;
        else if (input.client)
            forget_client(room, input.client);
        free_input(input);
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
        room->life = room->class ? ROOM_ERASING : ROOM_EXPIRING;
}

static bool prepare_save(Room *room)
{
    if (room->life != ROOM_EXPIRING && room->life != ROOM_ERASING)
        return journal_prepare_save(room);
    room->save = (Save){room->life == ROOM_EXPIRING ? SAVE_EXPIRE : SAVE_ERASE, .text = ""};
    return true;
}

static void work(Room *room, Millis now)
{
    room->now = now;
    if (room->saving || room->life == ROOM_CLOSED)
        return;
    if (room->input_count > 0)
        room->active_at = now;
    while (room->inputs_handled < room->input_count)
        handle_input(room, room->inputs[room->inputs_handled++]);
    host_note_absence(room);
    bool rested = now >= room->retry_at;
    if (rested)
        run_timers(room);
    room->saving = prepare_save(room);
    if (room->saving) {
        room->venue->save(room->owner, &room->save);
        return;
    }
    tell(room);
    for (int i = 0; rested && i < room->table_count; i++)
        bots_ask(room, &room->tables[i]);
}

static void take_input(Room *room, Input input, Millis now)
{
    LIST_ADD(room->inputs, room->input_count, input);
    work(room, now);
}

static bool open_table(Room *room, const json_t *request, Error *error)
{
    Table *table = table_add(room);
    return in_bool(request, "guided", &table->guided, error) &&
           plan_read(&table->plan, room->venue, request, NULL, error);
}

Room *room_open(const Venue *venue, void *owner, const char *code, const json_t *request, Millis now,
                Text *reply, Error *error)
{
    Room *room = room_make(venue, owner, now);
    char letters[ID_RANDOM_LETTERS + 1], token[TOKEN_SIZE];
    random_letters(venue, letters, sizeof letters);
    snprintf(room->code, sizeof room->code, "%s", code);
    snprintf(room->id, sizeof room->id, "%s%s", room->code, letters);
    room->settings.chat = true;
    if (json_object_get(request, "tables")) {
        random_letters(venue, token, sizeof token);
        room->class = allocate(sizeof *room->class);
        room->class->teacher = token_digest(venue, token);
    }
    if (!(room->class ? class_arrange(room, request, error) : open_table(room, request, error))) {
        room_free(room);
        return NULL;
    }
    out_object(reply, NULL);
    out_string(reply, "code", room->code);
    if (room->class)
        out_string(reply, "token", token);
    out_object_end(reply);
    room_touch(room);
    post_note(room, room->class ? "class_opened" : "room_opened");
    work(room, now);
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
    room->games_stored = room->games_made;
    room->active_at = earlier(now, room->journal.written_at);
    /* Counting the time as well keeps versions growing through restarts with no save in between. */
    room->version += UNSTORED_VERSIONS + now - room->active_at;
    journal_restart(room);
    return room;
}

/* Goes back to what is stored, and answers the inputs again: those that need a save are refused. */
static void undo(Room *room)
{
    Error never;
    outbox_discard(room);
    free_stored_parts(room);
    if (!restore_from(room, room->journal.stored, room->journal.stored_length, &never))
        abort(); /* it wrote that text itself */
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
    journal_end_save(room, stored);
    if (room->life == ROOM_OPENING)
        room->life = stored ? ROOM_OPEN : ROOM_CLOSED;
    else if (!stored)
        undo(room);
    else if (room->life != ROOM_OPEN)
        close_for_good(room);
    if (room->life == ROOM_OPEN) {
        tell(room);
        work(room, now);
    }
}

Client *room_connect(Room *room, void *socket, Error *error)
{
    int most = room->class ? CLASS_MOST_CLIENTS : ROOM_MOST_CLIENTS;
    if (room->client_count >= most) {
        error_set(error, "room_full", "this room takes at most %d connections", most);
        return NULL;
    }
    Client *client = allocate(sizeof *client);
    client->socket = socket;
    LIST_ADD(room->clients, room->client_count, client);
    return client;
}

static void refuse_at_once(const Room *room, const Client *client, const json_t *message, const Error *error)
{
    char *refusal = refusal_json(error, NO_SEAT);
    Text reply = reply_to(message, refusal);
    client_send(room, client, &reply);
    text_free(&reply);
    free(refusal);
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
        refuse_at_once(room, client, NULL, &error);
    } else if (client->queued >= MOST_QUEUED_MESSAGES) {
        error_set(&error, "too_fast", "at most %d messages can wait for an answer", MOST_QUEUED_MESSAGES);
        refuse_at_once(room, client, json, &error);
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
    if (room->saving || room->life == ROOM_CLOSED)
        return NEVER;
    Millis next = earlier(expires_at(room), host_handover_at(room));
    for (int i = 0; i < room->table_count; i++) {
        next = earlier(next, timers_next(room, &room->tables[i]));
        next = earlier(next, bots_next(room, &room->tables[i]));
    }
    return later(next, room->retry_at);
}

void room_wake(Room *room, Millis now)
{
    work(room, now);
}

bool room_is_closed(const Room *room)
{
    return room->life == ROOM_CLOSED;
}

const char *room_code(const Room *room)
{
    return room->code;
}

const char *room_id(const Room *room)
{
    return room->id;
}

bool room_last_game(const Room *room, char id[GAME_ID_SIZE])
{
    game_id(room, room->games_stored, id);
    return room->games_stored > 0;
}
