#include "room/news.h"

#include "room/outbox.h"
#include "room/people.h"
#include "room/state.h"
#include "room/table.h"

/* Most states fit, so that building one seldom moves it. */
enum { STATE_CAPACITY = 8192, SHARED_CAPACITY = 1024 };

/* The watchers of a class together get no more. A projector sees every move; 200 screens get a large overview
 * about once a second. Only copying it to them after each move would cost twenty times as much as the move.
 */
enum { WATCHED_BYTES_A_MILLISECOND = 10000 };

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

/* A class's rehearsal is not for its students. */
static void send_lobby(const Room *room, const Table *table, const Client *client, Text *message)
{
    Table lobby = table_as_lobby(table);
    Text shared = {0};
    state_write_room(room, &lobby, &shared);
    text_truncate(message, 0);
    state_write(room, &lobby, client, shared.bytes, message);
    send_state(room, client, message);
    text_free(&shared);
}

static void send_states(const Room *room, const Table *table, Text *message)
{
    Text shared = {0}, for_spectators = {0};
    FOR_EACH (client, room->clients) {
        if (!(table->live.changed || client->needs_state) || client_table(room, client) != table)
            continue;
        if (table->rehearsal && client->role.kind == ROLE_MEMBER) {
            send_lobby(room, table, client, message);
            continue;
        }
        if (!shared.bytes) {
            shared = text_with_capacity(SHARED_CAPACITY);
            state_write_room(room, table, &shared);
        }
        Text *state = client_person(room, client) ? message : &for_spectators;
        text_truncate(message, 0);
        if (!state->length)
            state_write(room, table, client, shared.bytes, state);
        send_state(room, client, state);
    }
    text_free(&shared);
    text_free(&for_spectators);
}

/* Written once for the teacher, and once for all watchers. */
static void send_overviews(Room *room, bool changed, Text *message)
{
    bool watchers_turn = room->now >= news_next(room);
    size_t watched_bytes = 0;
    Text for_teacher = {0};
    text_truncate(message, 0);
    FOR_EACH (client, room->clients) {
        bool is_teacher = client->role.kind == ROLE_TEACHER;
        bool is_watcher = client->role.kind == ROLE_SPECTATOR && client->role.table == 0;
        if (!(is_teacher || is_watcher) || !(client->needs_state || (is_teacher ? changed : watchers_turn)))
            continue;
        Text *overview = is_teacher ? &for_teacher : message;
        if (!overview->length)
            state_write_overview(room, is_teacher, overview);
        send_state(room, client, overview);
        watched_bytes += is_watcher ? message->length : 0;
    }
    text_free(&for_teacher);
    if (watchers_turn) {
        room->watchers_behind = false;
        room->watchers_turn_at = room->now + (Millis)watched_bytes / WATCHED_BYTES_A_MILLISECOND;
    }
}

Millis news_next(const Room *room)
{
    return room->watchers_behind ? room->watchers_turn_at : NEVER;
}

static void send_changes(Room *room)
{
    bool changed = false, asked = false;
    FOR_EACH (table, room->stored.tables)
        changed |= table->live.changed;
    FOR_EACH (client, room->clients)
        asked |= client->needs_state;
    room->watchers_behind |= changed;
    if (!changed && !asked && room->now < news_next(room))
        return;
    room->version++;
    Text message = text_with_capacity(STATE_CAPACITY);
    FOR_EACH (table, room->stored.tables) {
        send_states(room, table, &message);
        table->live.changed = false;
    }
    send_overviews(room, changed, &message);
    text_free(&message);
}

void news_send(Room *room)
{
    outbox_send(room, true);
    send_changes(room);
    outbox_send(room, false);
    FOR_EACH (note, room->notes)
        room->venue->note(room->owner, note);
    FOR_EACH (client, room->clients) {
        client->told_role = client->role;
        client->needs_state = false;
    }
    outbox_discard(room);
}
