/* libwebsockets on a loop that is not its own, for the server and the client. Not for use outside net/. */
#pragma once

#include "base/text.h"

#include <libwebsockets.h>
#include <uv.h>

typedef struct {
    struct lws_context *context; /* NULL once it has been freed */
    struct lws_vhost *vhost;
    struct lws_protocols protocols[2];
    void *loops[1];
} Library;

/* `library` must not move. `options` are more LWS_SERVER_OPTION bits. Close it after a failure too. */
bool library_open(Library *library, uv_loop_t *loop, lws_callback_function *callback, uint64_t options,
                  Error *error);
/* Ending takes three steps: this, a run of the loop, and library_free. Not from inside the callback. */
void library_close(Library *library);
void library_free(Library *library);

/* Messages that a WebSocket could not take yet. `Backlog backlog = {0}` is empty. */
typedef struct {
    struct Letter *first, *last;
    size_t bytes;
} Backlog;

/* Each is false when the connection has failed. The first queues only what cannot leave now; the second is
 * for when the socket has become writable. */
bool backlog_send(Backlog *backlog, struct lws *wsi, const char *text, size_t length);
bool backlog_flush(Backlog *backlog, struct lws *wsi);
void backlog_free(Backlog *backlog);

/* False when the connection has failed. */
bool library_ping(struct lws *wsi);
