/* Opening a room, bringing it back and freeing it. round.c runs it in between. */
#include "base/json_in.h"
#include "base/json_out.h"
#include "room/inside.h"
#include "room/list.h"

#include <stdio.h>

enum {
    ID_RANDOM_LETTERS = 14,
    /* Not every version is stored: somebody coming or going makes one too. */
    UNSTORED_VERSIONS = 100000,
};

Room *room_make(const Venue *venue, void *owner, Millis now)
{
    Room *room = allocate(sizeof *room);
    *room = (Room){.venue = venue, .owner = owner, .now = now, .active_at = now, .host_away_since = NEVER};
    return room;
}

void room_forget(Room *room)
{
    while (room->person_count > 0)
        person_delete(room, room->people[room->person_count - 1]);
    while (room->table_count > 0)
        table_free(&room->tables[--room->table_count]);
    free(room->screens.keys);
    room->screens = (KnownScreens){0};
    class_free(room->class);
    room->class = NULL;
}

void room_free(Room *room)
{
    if (!room)
        return;
    room_forget(room);
    outbox_discard(room);
    journal_end_save(room);
    for (int i = 0; i < room->input_count; i++)
        input_free(room->inputs[i]);
    for (int i = 0; i < room->client_count; i++)
        free(room->clients[i]);
    free(room->inputs);
    free(room->clients);
    free(room->people);
    free(room->tables);
    free(room);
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
    if (!in_bool(request, "gentle", &room->settings.gentle, error) ||
        !(room->class ? class_arrange(room, request, error) : open_table(room, request, error))) {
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
    room->games_stored = room->games_made;
    /* Counting the time as well keeps versions growing through restarts with no save in between. */
    room->version += UNSTORED_VERSIONS + later(0, now - room->journal.written_at);
    journal_restart(room);
    return room;
}

static int open_client_count(const Room *room)
{
    int count = 0;
    for (int i = 0; i < room->client_count; i++)
        count += room->clients[i]->socket != NULL;
    return count;
}

/* The oldest connection that neither has joined nor watches gives way, or a heap of those would keep the
 * players from their seats. */
static bool turn_out_a_stranger(Room *room, const Error *reason)
{
    for (int i = 0; i < room->client_count; i++) {
        Client *client = room->clients[i];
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
    LIST_ADD(room->clients, room->client_count, client);
    return client;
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
    return room->code;
}

bool room_last_game(const Room *room, char id[GAME_ID_SIZE])
{
    game_id(room, room->games_stored, id);
    return room->games_stored > 0;
}
