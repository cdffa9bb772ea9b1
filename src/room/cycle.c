#include "room/cycle.h"

#include "room/bot_seats.h"
#include "room/journal.h"
#include "room/messages/dispatch.h"
#include "room/news.h"
#include "room/outbox.h"
#include "room/play.h"
#include "room/presence.h"
#include "room/restore.h"
#include "room/room.h"
#include "room/timers.h"

enum { RETRY_PAUSE = SECOND };

Room *room_make(const Venue *venue, void *owner, Millis now)
{
    Room *room = allocate(sizeof *room);
    *room = (Room){.venue = venue, .owner = owner, .now = now, .active_at = now, .host_away_since = NEVER};
    return room;
}

void input_free(RoomInput input)
{
    json_decref(input.message);
    question_free(input.question);
}

static void forget_client(Room *room, Client *client)
{
    int at = 0;
    while (room->clients.items[at] != client)
        at++;
    ARRAY_REMOVE(room->clients, at);
    free(client);
}

static void handle_input(Room *room, RoomInput input)
{
    if (input.message)
        dispatch(room, input.client, input.message);
    else if (input.client)
        client_become(room, input.client, (Role){ROLE_STRANGER});
    else if (!room->unwritable)
        bots_take_answer(room, input.question);
    asks_review(room);
}

/* All that the handled inputs did is stored, so it may be shown, to clients and to bots. */
static void tell(Room *room)
{
    news_send(room);
    room->games_stored = room->stored.games_made;
    if (room->now >= room->retry_at)
        FOR_EACH (table, room->stored.tables)
            bots_ask(room, table);
    int handled = room->inputs_handled;
    for (int i = 0; i < handled; i++) {
        RoomInput input = room->inputs.items[i];
        if (input.message)
            input.client->queued--;
        else if (input.client)
            forget_client(room, input.client);
        input_free(input);
    }
    room->inputs.count -= handled;
    room->inputs_handled = 0;
    if (handled > 0)
        memmove(room->inputs.items, room->inputs.items + handled,
                ARRAY_BYTES(room->inputs, room->inputs.count));
}

static Millis expires_at(const Room *room)
{
    Millis life = room->class ? room->venue->class_life : room->venue->room_life;
    return room->clients.count > 0 ? NEVER : room->active_at + life;
}

static void run_timers(Room *room)
{
    FOR_EACH (table, room->stored.tables)
        table_run_timers(room, table);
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

static bool is_halted(const Room *room)
{
    return room->saving || room->life == ROOM_CLOSED || room->life == ROOM_LOST;
}

void room_wake(Room *room, Millis now)
{
    room->now = now;
    if (is_halted(room))
        return;
    if (room->inputs.count > 0)
        room->active_at = now;
    while (room->inputs_handled < room->inputs.count)
        handle_input(room, room->inputs.items[room->inputs_handled++]);
    host_note_absence(room);
    if (now >= room->retry_at)
        run_timers(room);
    room->saving = prepare_save(room);
    if (room->saving)
        room->venue->save(room->owner, &room->save);
    else
        tell(room);
}

void cycle_take(Room *room, RoomInput input, Millis now)
{
    ARRAY_ADD(room->inputs, input);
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
    room->life = ROOM_OPEN;
    room->retry_at = room->now + RETRY_PAUSE;
    FOR_EACH (client, room->clients)
        client->role = client->told_role;
    room->unwritable = true;
    for (int i = 0; i < room->inputs_handled; i++)
        handle_input(room, room->inputs.items[i]);
    room->unwritable = false;
}

static void close_for_good(Room *room)
{
    FOR_EACH (client, room->clients)
        post_bye(room, client, room->life == ROOM_ERASING ? "deleted" : "expired");
    news_send(room);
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

Millis room_next_wake(const Room *room)
{
    if (is_halted(room))
        return NEVER;
    Millis next = earlier(expires_at(room), host_handover_at(room));
    next = earlier(next, news_next(room));
    FOR_EACH (table, room->stored.tables) {
        next = earlier(next, timers_next(room, table));
        next = earlier(next, bots_next(room, table));
    }
    return later(next, room->retry_at);
}
