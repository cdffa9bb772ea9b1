#include "server/hosted.h"

#include "base/memory.h"
#include "server/routes.h"
#include "server/state.h"

#include <search.h>
#include <string.h>

enum { RESTING_MILLISECONDS = 10 * 1000 }; /* in memory with nobody there, in case somebody comes back */

static int compare_codes(const void *one, const void *other)
{
    return strcmp(one, other);
}

Hosted *hosted_add(Server *server, const Code *code)
{
    Hosted *hosted = allocate(sizeof *hosted);
    *hosted = (Hosted){*code, server, .timer_due = NEVER, .last_wanted = server_now(server),
                       .edition = store_edition(server->store)};
    uv_timer_init(&server->loop, &hosted->timer);
    hosted->timer.data = hosted;
    if (!tsearch(hosted, &server->rooms.by_code, compare_codes))
        abort();
    LIST_INSERT_HEAD(&server->rooms.all, hosted, link);
    server->rooms.in_memory++;
    return hosted;
}

Hosted *hosted_find(Server *server, const Code *code)
{
    Hosted **found = tfind(code, &server->rooms.by_code, compare_codes);
    return found ? *found : NULL;
}

static void show_out(Hosted *hosted, int code, const char *reason)
{
    Place *place = NULL;
    LIST_FOREACH (place, &hosted->places, link) {
        place->hosted = NULL;
        socket_close(place->socket, code, reason);
    }
    LIST_INIT(&hosted->places);
}

static void free_hosted(uv_handle_t *timer)
{
    free(timer->data);
}

void hosted_remove(Hosted *hosted)
{
    Server *server = hosted->server;
    show_out(hosted, CLOSE_RESTARTING, "restarting");
    if (hosted->room && !room_is_closed(hosted->room))
        store_renew(server->store, hosted->code.text);
    if (hosted->room)
        room_free(hosted->room);
    text_free(&hosted->reply);
    tdelete(hosted, &server->rooms.by_code, compare_codes);
    LIST_REMOVE(hosted, link);
    server->rooms.in_memory--;
    uv_close((uv_handle_t *)&hosted->timer, free_hosted);
}

/* Nobody is there, and the only thing still to come is its expiry, which the store can see to. */
static bool is_idle(const Hosted *hosted, Millis wake)
{
    return LIST_EMPTY(&hosted->places) && !hosted->awaited &&
           wake - server_now(hosted->server) > hosted->server->rooms.venue.room_life / 2;
}

static void on_timer(uv_timer_t *timer)
{
    Hosted *hosted = timer->data;
    hosted->timer_due = NEVER;
    if (!room_is_closed(hosted->room))
        room_wake(hosted->room, server_now(hosted->server));
    hosted_settle(hosted);
}

/* Most calls push the time back, and then the timer is left to ring early. */
static void ring_by(Hosted *hosted, Millis due)
{
    if (due >= hosted->timer_due)
        return;
    Millis wait = due - server_now(hosted->server);
    hosted->timer_due = due;
    uv_timer_start(&hosted->timer, on_timer, wait > 0 ? wait : 1, 0); /* 0 could keep the loop in timers */
}

void hosted_settle(Hosted *hosted)
{
    if (room_is_closed(hosted->room)) {
        if (room_is_lost(hosted->room))
            show_out(hosted, CLOSE_TRY_LATER, "not_saved");
        else
            show_out(hosted, CLOSE_NORMAL, "room_closed");
        if (!hosted->awaited)
            hosted_remove(hosted);
        return;
    }
    Millis wake = room_next_wake(hosted->room), rested = hosted->last_wanted + RESTING_MILLISECONDS;
    if (!is_idle(hosted, wake))
        ring_by(hosted, wake);
    else if (rested > server_now(hosted->server))
        ring_by(hosted, rested < wake ? rested : wake);
    else
        hosted_remove(hosted);
}

static void answer_opener(Hosted *hosted, bool stored)
{
    Error error;
    store_explain(hosted->server->store, &error);
    if (stored)
        answer_json(hosted->opener, 201, &hosted->reply);
    else
        request_refuse(hosted->opener, 503, &error);
    hosted->opener = NULL;
    hosted->life_seconds = 0;
}

static void on_saved(void *owner, bool stored)
{
    Hosted *hosted = owner;
    hosted->awaited--;
    hosted->server->tally.moves += stored ? hosted->moves_in_save : 0;
    if (hosted->opener)
        answer_opener(hosted, stored);
    room_saved(hosted->room, stored, server_now(hosted->server));
    hosted_settle(hosted);
}

static void save(void *owner, const Save *wanted)
{
    Hosted *hosted = owner;
    hosted->awaited++;
    hosted->moves_in_save = wanted->move_count;
    store_write(hosted->server->store, &(RoomWrite){
                                           .code = hosted->code.text,
                                           .edition = hosted->edition,
                                           .owns_games = hosted->is_class,
                                           .life_seconds = hosted->life_seconds,
                                           .save = *wanted,
                                           .done = on_saved,
                                           .owner = hosted,
                                       });
}

static bool load(void *owner, Text *text)
{
    Hosted *hosted = owner;
    hosted->edition = store_edition(hosted->server->store);
    return store_read_text(hosted->server->store, hosted->code.text, text);
}

static bool load_game(void *owner, const char *id, Text *record)
{
    return store_read_game(((Hosted *)owner)->server->store, id, record) == STORED_FOUND;
}

typedef struct {
    PoolJob job;
    Hosted *hosted;
    Question *question;
} BotJob;

static void think(PoolJob *job)
{
    question_think(((BotJob *)job)->question);
}

static void on_answer(PoolJob *job, bool worked)
{
    BotJob *self = (BotJob *)job;
    Hosted *hosted = self->hosted;
    hosted->awaited--;
    if (worked && !room_is_closed(hosted->room))
        room_answer(hosted->room, self->question, server_now(hosted->server));
    else
        question_free(self->question);
    free(self);
    hosted_settle(hosted);
}

static void ask(void *owner, Question *question)
{
    Hosted *hosted = owner;
    if (hosted->server->stopping) {
        question_free(question);
        return;
    }
    BotJob *self = allocate(sizeof *self);
    *self = (BotJob){{think, on_answer, .group = hosted}, hosted, question};
    hosted->awaited++;
    pool_submit(&hosted->server->bot_pool, &self->job);
}

static void note(void *owner, const char *event)
{
    Hosted *hosted = owner;
    tally_event(&hosted->server->tally, event);
    log_event(&hosted->server->log, "%s room=%s", event, hosted->code.text);
}

void hosted_serve(Venue *venue)
{
    venue->save = save;
    venue->load = load;
    venue->load_game = load_game;
    venue->ask = ask;
    venue->note = note;
}

const Room *hosted_room(const Hosted *hosted)
{
    return hosted->room;
}

bool place_enter(Place *place, Hosted *hosted, Socket *socket, Error *error)
{
    *place = (Place){hosted, room_connect(hosted->room, socket, error), socket};
    if (!place->client)
        return false;
    LIST_INSERT_HEAD(&hosted->places, place, link);
    hosted_settle(hosted);
    return true;
}

void place_receive(Place *place, const char *message, size_t length)
{
    Hosted *hosted = place->hosted;
    if (!hosted)
        return;
    room_receive(hosted->room, place->client, message, length, server_now(hosted->server));
    hosted_settle(hosted);
}

void place_leave(Place *place)
{
    Hosted *hosted = place->hosted;
    if (!hosted)
        return;
    LIST_REMOVE(place, link);
    hosted->last_wanted = server_now(hosted->server);
    room_disconnect(hosted->room, place->client, hosted->last_wanted);
    hosted_settle(hosted);
}
