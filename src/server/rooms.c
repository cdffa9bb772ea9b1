#include "server/rooms.h"

#include "class/class.h"
#include "games/games.h"
#include "server/hosted.h"
#include "server/rate.h"
#include "server/state.h"
#include "sheet/shipped.h"

#include <sodium.h>
#include <string.h>

enum { DRAWS_AT_A_LENGTH = 8 };

static int draw_from_system(void *unused, int bound)
{
    (void)unused;
    return (int)randombytes_uniform(bound);
}

static void hash_token(const char *token, uint8_t hash[TOKEN_HASH_SIZE])
{
    crypto_generichash(hash, TOKEN_HASH_SIZE, (const unsigned char *)token, strlen(token), NULL, 0);
}

static void send_to_socket(void *socket, const char *message, size_t length)
{
    socket_send(socket, message, length);
}

static void send_state(void *socket, const char *message, size_t length, bool replaces)
{
    socket_send_state(socket, message, length, replaces);
}

static void hang_up(void *socket)
{
    socket_close(socket, CLOSE_TRY_LATER, "room_full");
}

Venue rooms_venue(const ServerSettings *settings)
{
    if (sodium_init() < 0)
        abort();
    return (Venue){
        .games = GAMES,
        .classes = &CLASS_HOOKS,
        .deck = deck_shipped(),
        .chance = {draw_from_system},
        .bot_delay = settings->bot_delay,
        .no_rate_limits = settings->no_rate_limits,
        .room_life = (Millis)settings->limits.room_seconds * A_SECOND,
        .class_life = (Millis)settings->limits.class_seconds * A_SECOND,
        .hash = hash_token,
        .send = send_to_socket,
        .send_state = send_state,
        .hang_up = hang_up,
    };
}

void rooms_open(Server *server)
{
    server->rooms.venue = rooms_venue(&server->settings);
    hosted_serve(&server->rooms.venue);
    rooms_sweep(server);
}

void rooms_close(Server *server)
{
    while (!LIST_EMPTY(&server->rooms.all))
        hosted_remove(LIST_FIRST(&server->rooms.all));
    deck_release(server->rooms.venue.deck);
}

void rooms_sweep(Server *server)
{
    Text codes = {0};
    Hosted *hosted = NULL;
    LIST_FOREACH (hosted, &server->rooms.all, link)
        text_add_bytes(&codes, hosted->code.text, strlen(hosted->code.text) + 1);
    store_sweep(server->store, &codes, server->settings.limits.game_seconds);
    store_count_rooms(server->store, &server->rooms.stored);
}

/* Expired codes are taken too, so a length can be crowded although it has few rooms. */
static bool draw_free_code(Server *server, Code *code)
{
    const char *first = server->settings.code_letters;
    int length = code_length_for(server->rooms.stored, first);
    for (int draw = 0; length + draw / DRAWS_AT_A_LENGTH <= CODE_MOST_LENGTH; draw++) {
        *code = code_draw(length + draw / DRAWS_AT_A_LENGTH, first, server->rooms.venue.chance);
        if (!hosted_find(server, code) && store_read_room(server->store, code->text, NULL) == STORED_NOTHING)
            return true;
    }
    return false;
}

/* Returns 0, or an HTTP status and the error. */
static int create(Server *server, Request *request, const json_t *wanted, Error *error)
{
    const Limits *limits = &server->settings.limits;
    Address client = site_client(&server->site, request);
    if (!visitor_may_open_room(server, client, error))
        return 429;
    Code code;
    if (server->rooms.stored >= limits->rooms) {
        visitor_hit_limit(server, client, "rooms");
        error_set(error, "server_full", "this server has as many rooms as it can hold: try again later");
        return 503;
    }
    if (!draw_free_code(server, &code)) { /* among so many, only if none can be looked up */
        store_explain(server->store, error);
        return 503;
    }
    Hosted *hosted = hosted_add(server, &code);
    hosted->opener = request;
    hosted->is_class = json_object_get(wanted, "tables");
    hosted->life_seconds = hosted->is_class ? limits->class_seconds : limits->room_seconds;
    hosted->room =
        room_open(&server->rooms.venue, hosted, code.text, wanted, server_now(server), &hosted->reply, error);
    if (!hosted->room) {
        hosted_remove(hosted);
        return 400;
    }
    server->rooms.stored++;
    visitor_tried(server, client, &code, true);
    return 0;
}

void rooms_create(Server *server, Request *request, const json_t *wanted)
{
    Error error;
    int refusal = create(server, request, wanted, &error);
    if (refusal)
        request_refuse(request, refusal, &error);
}

static Hosted *restore(Server *server, const Code *code, const Text *text, Error *error)
{
    Hosted *hosted = hosted_add(server, code);
    hosted->room = room_restore(&server->rooms.venue, hosted, text_string(text), text->length,
                                server_now(server), error);
    if (!hosted->room) {
        hosted_remove(hosted);
        return NULL;
    }
    store_renew(server->store, code->text);
    return hosted;
}

static Stored fetch(Server *server, const Code *code, Hosted **hosted)
{
    *hosted = hosted_find(server, code);
    if (*hosted && (*hosted)->opener)
        return STORED_NOTHING;
    if (*hosted && !room_is_closed((*hosted)->room))
        return STORED_FOUND;
    if (*hosted) { /* a closed room waits for its bots; if the store still has it, it could not be read back
                    */
        Stored stored = store_read_room(server->store, code->text, NULL);
        return stored == STORED_FOUND ? STORED_UNREADABLE : stored;
    }
    Text text = {0};
    Error cause = {.code = "unreadable"};
    Stored stored = store_read_room(server->store, code->text, &text);
    if (stored == STORED_FOUND && !(*hosted = restore(server, code, &text, &cause)))
        stored = STORED_UNREADABLE;
    text_free(&text);
    if (stored == STORED_UNREADABLE) /* only the code, since the message may quote a hand */
        log_event(&server->log, "room_damaged room=%s cause=%s", code->text, cause.code);
    return stored;
}

int rooms_find(Server *server, Address client, const char *typed, Hosted **hosted, Error *error)
{
    Code code = code_read(typed);
    if (!visitor_may_try(server, client, &code, error))
        return 429;
    Stored stored = fetch(server, &code, hosted);
    visitor_tried(server, client, &code, stored != STORED_NOTHING);
    switch (stored) {
    case STORED_FOUND:
        (*hosted)->last_wanted = server_now(server);
        hosted_settle(*hosted);
        return 0;
    case STORED_EXPIRED: error_set(error, "expired", "room %s has expired", code.text); return 410;
    case STORED_DELETED:
        error_set(error, "deleted", "class %s was deleted by its teacher", code.text);
        return 410;
    case STORED_UNREADABLE:
        if (store_health(server->store) == STORE_DISPLACED) {
            store_explain(server->store, error);
            return 503;
        }
        error_set(error, "damaged_room", "what is stored of room %s is damaged: open a new room", code.text);
        return 500;
    default: error_set(error, "no_such_room", "no such room: check the code"); return 404;
    }
}
