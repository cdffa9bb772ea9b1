/* What the server and the client both need of libwebsockets. Not for use outside net/. */
#pragma once

#include "base/text.h"

#include <libwebsockets.h>
#include <uv.h>

enum {
    HEAD_BYTES = 16384,    /* the default drops a browser that has 6 kB of cookies for the host */
    PATIENCE_SECONDS = 10, /* for a request's head, and for each piece of its body */
};

typedef struct {
    struct lws_context *context; /* NULL once it has been freed */
    struct lws_vhost *vhost;
    struct lws_protocols protocols[2];
    void *loops[1];
} Library;

/* With no `loop` it has its own. `library` must not move. `options` are more LWS_SERVER_OPTION bits. Close it
 * after a failure too. */
bool library_open(Library *library, uv_loop_t *loop, lws_callback_function *callback, uint64_t options,
                  Error *error);
/* On a libuv loop, ending takes three steps: this, a run of the loop, and this again. */
void library_close(Library *library);

typedef enum {
    MESSAGE_PLAIN,
    MESSAGE_FIRST_STATE,
    MESSAGE_NEWER_STATE, /* takes the place of the last state, if that is still queued */
} MessageKind;

/* Messages that a WebSocket could not take yet. `Backlog backlog = {0}` is empty. */
typedef struct {
    struct Frame *first, *last, *last_state;
    size_t bytes;
} Backlog;

void backlog_add(Backlog *backlog, MessageKind kind, const char *text, size_t length);
/* Each is false when the connection has failed. The first queues only what cannot leave now; the second is
 * for when the socket has become writable. */
bool backlog_send(Backlog *backlog, struct lws *wsi, MessageKind kind, const char *text, size_t length);
bool backlog_flush(Backlog *backlog, struct lws *wsi);
void backlog_free(Backlog *backlog);
