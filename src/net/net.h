/* An HTTP and WebSocket server on the caller's libuv loop. Only this folder knows libwebsockets. */
#pragma once

#include "net/request.h"
#include "net/socket.h"

#include <uv.h>

typedef struct Net Net;

typedef struct {
    int connections;   /* of every kind; net_open lowers it to what the open-file limit allows */
    int message_bytes; /* of one WebSocket message */
    int queue_bytes;   /* waiting to be sent on one WebSocket */
    int upload_bytes;  /* of all the bodies that are held at one time */
    int ping_seconds;  /* of silence before a ping; a socket is dropped when two more go unanswered */
} NetLimits;

/* What one listening port does. Each hook gets the `owner`. */
typedef struct {
    void *owner;

    /* Optional, as a pair: a connection is turned away unless `admit` agrees, and each that it let in is
     * given to `release` in the end. */
    bool (*admit)(void *owner, Address peer);
    void (*release)(void *owner, Address peer);

    /* Optional: someone was refused for the limit "connections" or, with the request, for "upload-bytes". */
    void (*limit_hit)(void *owner, const char *limit, Address peer, const Request *request);

    /* Optional: the longest body that this request may bring, judged by its head. Without it, none. */
    size_t (*most_body)(void *owner, const Request *request);
    /* A whole request, to answer now or later. */
    void (*request)(void *owner, Request *request);

    /* Optional, with the rest: 0 to let a request become a WebSocket, or an HTTP status and the error. */
    int (*upgrade)(void *owner, const Request *request, Error *error);
    /* Returns what the next two hooks get, or NULL after closing the socket to hear no more of it. */
    void *(*opened)(void *owner, const Request *request, Socket *socket);
    void (*message)(void *client, const char *text, size_t length);
    /* `fault` is NULL, or why this side hung up: "stalled", "silent", "too_large", "not_text". */
    void (*closed)(void *client, const char *fault);
} NetHooks;

Net *net_open(uv_loop_t *loop, NetLimits *limits, Error *error);

/* Fills in the port, if it was 0. The hooks are copied. A port that is taken has the code "busy_port". */
bool net_listen(Net *net, Endpoint *endpoint, const NetHooks *hooks, Error *error);

int net_connection_count(const Net *net);

/* Stops listening, tells every WebSocket that the server is restarting, and within a second has nothing
 * left on the loop. Requests that a hook holds must still be answered. */
void net_close(Net *net);

/* After net_close, once the loop has run dry. */
void net_free(Net *net);
