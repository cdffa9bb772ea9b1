#include "server/guests.h"

#include "base/json_out.h"
#include "base/json_skim.h"
#include "base/memory.h"
#include "server/rate.h"
#include "server/routes.h"
#include "server/state.h"

#include <string.h>

enum {
    MOST_REFUSALS = 100,        /* for talking too fast, before the socket is closed */
    MESSAGE_MOST_VALUES = 4000, /* few, since a room may hold many messages while it waits for the disk */
};

#define SOCKET_PATH "/r/*/ws"

typedef struct {
    Server *server;
    Place place;
    Address address;
    bool proxied;
    Debt messages;
    int refusals;
} Guest;

/* A proxy's connections are counted once a request has said whose they are. */
static bool admit(void *owner, Address peer)
{
    Server *server = owner;
    return site_trusts(&server->site, peer) || visitor_connect(server, peer, &(Error){0});
}

static void release(void *owner, Address peer)
{
    Server *server = owner;
    if (!site_trusts(&server->site, peer))
        visitor_disconnect(server, peer);
}

static void limit_hit(void *owner, const char *limit, Address peer, const Request *request)
{
    Server *server = owner;
    visitor_hit_limit(server, request ? site_client(&server->site, request) : peer, limit);
}

static int upgrade(void *owner, const Request *request, Error *error)
{
    Server *server = owner;
    if (!path_matches(site_path(&server->site, request), SOCKET_PATH, &(PathPart){0})) {
        error_set(error, "not_found", "a room's WebSocket is at /r/CODE/ws");
        return 404;
    }
    return site_check_origin(&server->site, request, error) ? 0 : 403;
}

static void send_error(Socket *socket, const char *id, const Error *error)
{
    Text message = {0};
    out_object(&message, NULL);
    out_string(&message, "type", "error");
    if (id)
        out_string(&message, "id", id);
    out_error(&message, error);
    out_object_end(&message);
    socket_send(socket, message.bytes, message.length);
    text_free(&message);
}

/* Returns 0, or the code to close with. */
static int enter(Guest *guest, const Request *request, Socket *socket, Error *error)
{
    Server *server = guest->server;
    PathPart code;
    path_matches(site_path(&server->site, request), SOCKET_PATH, &code);
    Hosted *hosted = NULL;
    int refusal = rooms_find(server, guest->address, code.text, &hosted, error);
    if (refusal)
        return refusal == 429 ? CLOSE_TRY_LATER : CLOSE_REFUSED;
    if (guest->proxied && !visitor_connect(server, guest->address, error))
        return CLOSE_TRY_LATER;
    if (place_enter(&guest->place, hosted, socket, error))
        return 0;
    visitor_hit_limit(server, guest->address, "connections-per-room");
    if (guest->proxied)
        visitor_disconnect(server, guest->address);
    return CLOSE_TRY_LATER;
}

/* A refusal comes as a message, because a browser can't read the answer to a failed upgrade. */
static void *opened(void *owner, const Request *request, Socket *socket)
{
    Server *server = owner;
    Guest *guest = allocate(sizeof *guest);
    guest->server = server;
    guest->address = site_client(&server->site, request);
    guest->proxied = site_trusts(&server->site, request->peer);
    Error error;
    int refusal = enter(guest, request, socket, &error);
    if (!refusal)
        return guest;
    send_error(socket, NULL, &error);
    socket_close(socket, refusal, error.code);
    free(guest);
    return NULL;
}

static void refuse_message(Guest *guest, const char *text, size_t length, const Error *error)
{
    static const JsonPart ID[] = {{"id"}, {0}};
    json_t *message = in_skim_object(text, length, ID, &(Error){0});
    send_error(guest->place.socket, json_string_value(json_object_get(message, "id")), error);
    json_decref(message);
}

static void refuse_flood(Guest *guest, const char *text, size_t length)
{
    Error error;
    error_set(&error, "too_fast", "one connection may send at most %d messages a second",
              guest->server->settings.limits.messages_per_second);
    refuse_message(guest, text, length, &error);
    visitor_hit_limit(guest->server, guest->address, "messages-per-second");
    if (++guest->refusals == MOST_REFUSALS)
        socket_close(guest->place.socket, CLOSE_TRY_LATER, error.code);
}

static void message(void *client, const char *text, size_t length)
{
    Guest *guest = client;
    Server *server = guest->server;
    Rate rate = {server->settings.limits.messages_per_second, A_SECOND};
    Error error;
    server->tally.messages++;
    if (!server->settings.no_rate_limits && !rate_spend(rate, &guest->messages, server_now(server)))
        refuse_flood(guest, text, length);
    else if (!in_check_size(text, length, MESSAGE_MOST_VALUES, &error))
        refuse_message(guest, text, length, &error);
    else
        place_receive(&guest->place, text, length);
}

static void closed(void *client, const char *fault)
{
    Guest *guest = client;
    Server *server = guest->server;
    if (fault && !server->stopping) {
        server->tally.sockets_dropped++;
        log_event(&server->log, "socket_dropped cause=%s address=%s", fault,
                  address_text(guest->address).text);
        if (strcmp(fault, "stalled") == 0)
            visitor_hit_limit(server, guest->address, "queue-bytes");
        if (strcmp(fault, "too_large") == 0)
            visitor_hit_limit(server, guest->address, "message-bytes");
    }
    if (guest->proxied)
        visitor_disconnect(server, guest->address);
    place_leave(&guest->place);
    free(guest);
}

void guests_serve(NetHooks *hooks)
{
    hooks->admit = admit;
    hooks->release = release;
    hooks->limit_hit = limit_hit;
    hooks->upgrade = upgrade;
    hooks->opened = opened;
    hooks->message = message;
    hooks->closed = closed;
}
