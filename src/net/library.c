#include "net/library.h"

#include "base/memory.h"

#include <string.h>

enum {
    READ_BYTES = 256,      /* held for each socket, and the most that one gets read in a turn of the loop */
    WRITE_BYTES = 1 << 20, /* the default would cut every message into pieces of READ_BYTES */
};

/* The library keeps its timers in a sorted list, which two for each of 10,000 sockets would make the most
 * costly thing in the server. So it gets no pings to time, and we count the seconds ourselves. */
static const lws_retry_bo_t NO_PINGS = {0};

bool library_open(Library *library, uv_loop_t *loop, lws_callback_function *callback, uint64_t options,
                  Error *error)
{
    *library = (Library){
        .protocols = {{"divvy", callback, .rx_buffer_size = READ_BYTES, .tx_packet_size = WRITE_BYTES}},
        .loops = {loop},
    };
    struct lws_context_creation_info info = {
        .port = CONTEXT_PORT_NO_LISTEN,
        .protocols = library->protocols,
        .foreign_loops = loop ? library->loops : NULL,
        .pcontext = &library->context,
        .max_http_header_data = HEAD_BYTES,
        .timeout_secs = PATIENCE_SECONDS,
        .timeout_secs_ah_idle = PATIENCE_SECONDS,
        .retry_and_idle_policy = &NO_PINGS,
        .http_proxy_address = "", /* or $http_proxy would be asked for servers in the same room */
        .gid = -1,
        .uid = -1,
        .options = options | (loop ? LWS_SERVER_OPTION_LIBUV : 0) | LWS_SERVER_OPTION_EXPLICIT_VHOSTS |
                   LWS_SERVER_OPTION_VALIDATE_UTF8 | LWS_SERVER_OPTION_SKIP_SERVER_CANONICAL_NAME,
    };
    lws_set_log_level(0, NULL);
    library->context = lws_create_context(&info);
    if (!library->context)
        return fail(error, "no_network", "libwebsockets did not start: is libwebsockets-evlib-uv installed?");
    library->vhost = lws_create_vhost(library->context, &info);
    return library->vhost || fail(error, "no_network", "libwebsockets did not start");
}

void library_close(Library *library)
{
    if (library->context)
        lws_context_destroy(library->context);
}

typedef struct Frame {
    struct Frame *next;
    Text bytes; /* LWS_PRE for the frame's head, then the message */
} Frame;

void backlog_add(Backlog *backlog, MessageKind kind, const char *text, size_t length)
{
    Frame *frame = kind == MESSAGE_NEWER_STATE ? backlog->last_state : NULL;
    if (!frame) {
        frame = allocate(sizeof *frame);
        *(backlog->first ? &backlog->last->next : &backlog->first) = frame;
        backlog->last = frame;
    }
    if (kind != MESSAGE_PLAIN)
        backlog->last_state = frame;
    backlog->bytes += LWS_PRE + length - frame->bytes.length;
    text_truncate(&frame->bytes, 0);
    memcpy(text_extend(&frame->bytes, LWS_PRE + length) + LWS_PRE, text, length);
}

static void dequeue(Backlog *backlog)
{
    Frame *frame = backlog->first;
    backlog->first = frame->next;
    backlog->bytes -= frame->bytes.length;
    if (frame == backlog->last_state)
        backlog->last_state = NULL;
    text_free(&frame->bytes);
    free(frame);
}

/* Waiting to be called back as writable would cost four system calls for each message. It is safe not to,
 * as long as nothing is written while the library still holds the rest of an earlier message. */
bool backlog_send(Backlog *backlog, struct lws *wsi, MessageKind kind, const char *text, size_t length)
{
    bool behind = backlog->first || lws_partial_buffered(wsi);
    backlog_add(backlog, kind, text, length);
    return behind ? lws_callback_on_writable(wsi) >= 0 : backlog_flush(backlog, wsi);
}

bool backlog_flush(Backlog *backlog, struct lws *wsi)
{
    for (; backlog->first && !lws_partial_buffered(wsi); dequeue(backlog)) {
        const Text *frame = &backlog->first->bytes;
        if (lws_write(wsi, (unsigned char *)frame->bytes + LWS_PRE, frame->length - LWS_PRE, LWS_WRITE_TEXT) <
            0)
            return false;
    }
    return true;
}

void backlog_free(Backlog *backlog)
{
    while (backlog->first)
        dequeue(backlog);
}
