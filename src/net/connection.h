/* What the files of the server's side share. Not for use outside net/. */
#pragma once

#include "net/library.h"
#include "net/net.h"

#include <sys/queue.h>

enum { SINK_BYTES = 16384 };

typedef struct Listener {
    Net *net;
    NetHooks hooks;
    int fd;
    uv_poll_t poll;
    struct Listener *next;
} Listener;

typedef struct Head Head;
typedef struct Reply Reply;

/* It lasts while `head`, `wsi` or `reply` has the socket: see connection_leave. */
struct Connection {
    Net *net;
    const NetHooks *hooks;
    Address peer;
    LIST_ENTRY(Connection) link;
    Head *head;       /* until libwebsockets gets the socket */
    struct lws *wsi;  /* NULL once libwebsockets has let go */
    Request *request; /* while it is being read */
    Reply *reply;     /* once the socket has been taken over for the answer */

    /* As a WebSocket. */
    void *client;
    Text incoming;
    Backlog backlog;
    const char *fault;
    const char *close_reason; /* until the close frame is on its way */
    int close_code;
    int quiet_seconds;
    bool is_socket, dropped;
};

struct Net {
    uv_loop_t *loop;
    NetLimits limits;
    Library library;
    Listener *listeners;
    LIST_HEAD(, Connection) connections;
    int connection_count;
    size_t upload_bytes;
    uv_timer_t clock;
    char sink[SINK_BYTES]; /* for bytes that are read only to be thrown away */
    bool closing;
    uv_timer_cb finish_closing; /* for the clock, once the last connection has gone */
};

/* head.c: ends in connection_adopt, in reply_refuse_unread, or by closing the descriptor. */
void head_await(Connection *connection, int fd);
void head_on_second(Head *head);
void head_abandon(Head *head);

/* connection.c: gives the descriptor to libwebsockets. */
void connection_adopt(Connection *connection, int fd);
/* connection.c: frees the connection unless something still holds it. */
void connection_leave(Connection *connection);
/* connection.c: has libwebsockets close its descriptor soon, without a word to the peer. */
void connection_drop(Connection *connection);
void request_free(Request *request);

/* request.c: these return what a libwebsockets callback does. */
int request_on_head(Connection *connection);
int request_on_body(Connection *connection, const void *bytes, size_t length);
int request_on_upgrade(Connection *connection, char *protocol);

/* request.c */
void request_on_second(Connection *connection);

/* reply.c */
bool reply_take_socket(Connection *connection);
void reply_on_second(Reply *reply);
void reply_abandon(Reply *reply);
/* Takes over a descriptor that libwebsockets never had. `head` is as much of the request as has come. */
void reply_refuse_unread(Connection *connection, int fd, const char *head, int status, const Error *error);
/* For a socket that is about to be closed: as much of a refusal as it takes at once. */
void reply_refuse_at_once(int fd, int status, const Error *error);

/* socket.c */
int socket_on_open(Socket *socket);
int socket_on_fragment(Socket *socket, const char *bytes, size_t length);
int socket_on_writable(Socket *socket);
void socket_on_close(Socket *socket);
void socket_on_second(Socket *socket);
