#include "net/connection.h"
#include "os/sockets.h"

#include <string.h>

enum {
    UNANSWERED_PINGS = 2,
    CLOSING_SECONDS = 5,
    /* Left alone, the kernel would hold megabytes for a slow reader, and what it holds can't be replaced. */
    KERNEL_QUEUE_BYTES = 128 * 1024,
    KERNEL_UNSENT_BYTES = 32 * 1024,
};

static bool is_open(const Socket *socket)
{
    return !socket->dropped && !socket->close_code;
}

static void drop(Socket *socket, const char *fault)
{
    socket->fault = socket->fault ? socket->fault : fault;
    backlog_free(&socket->backlog);
    connection_drop(socket);
}

static void send_message(Socket *socket, MessageKind kind, const char *text, size_t length)
{
    if (!is_open(socket))
        return;
    if (socket->backlog.bytes > (size_t)socket->net->limits.queue_bytes)
        drop(socket, "stalled");
    else if (!backlog_send(&socket->backlog, socket->wsi, kind, text, length))
        drop(socket, NULL);
}

void socket_send(Socket *socket, const char *text, size_t length)
{
    send_message(socket, MESSAGE_PLAIN, text, length);
}

void socket_send_state(Socket *socket, const char *text, size_t length, bool replaces)
{
    send_message(socket, replaces ? MESSAGE_NEWER_STATE : MESSAGE_FIRST_STATE, text, length);
}

void socket_close(Socket *socket, int code, const char *reason)
{
    if (!is_open(socket))
        return;
    socket->close_code = code;
    socket->close_reason = reason;
    socket->quiet_seconds = 0;
    lws_callback_on_writable(socket->wsi);
}

int socket_on_open(Socket *socket)
{
    tcp_limit_queue(lws_get_socket_fd(socket->wsi), KERNEL_QUEUE_BYTES, KERNEL_UNSENT_BYTES);
    socket->is_socket = true;
    socket->client = socket->hooks->opened(socket->hooks->owner, socket->request, socket);
    request_free(socket->request);
    socket->request = NULL;
    return 0;
}

static void refuse(Socket *socket, int code, const char *fault)
{
    socket->fault = fault;
    text_free(&socket->incoming);
    socket_close(socket, code, fault);
}

int socket_on_fragment(Socket *socket, const char *bytes, size_t length)
{
    if (!is_open(socket))
        return 0;
    socket->quiet_seconds = 0;
    Text *incoming = &socket->incoming;
    if (lws_frame_is_binary(socket->wsi)) {
        refuse(socket, CLOSE_NOT_TEXT, "not_text");
    } else if (incoming->length + length > (size_t)socket->net->limits.message_bytes) {
        refuse(socket, CLOSE_TOO_LARGE, "too_large");
    } else if (!lws_is_final_fragment(socket->wsi)) {
        text_add_bytes(incoming, bytes, length);
    } else if (!incoming->length) {
        socket->hooks->message(socket->client, bytes, length);
    } else {
        text_add_bytes(incoming, bytes, length);
        socket->hooks->message(socket->client, incoming->bytes, incoming->length);
        text_free(incoming);
    }
    return 0;
}

int socket_on_writable(Socket *socket)
{
    /* A reader that has made room in a full queue is alive, though our ping may be stuck behind its data. */
    if (socket->backlog.first && !socket->close_code)
        socket->quiet_seconds = 0;
    if (socket->dropped || !backlog_flush(&socket->backlog, socket->wsi))
        return -1;
    if (!socket->close_reason || socket->backlog.first || lws_partial_buffered(socket->wsi))
        return 0;
    lws_close_reason(socket->wsi, socket->close_code, (unsigned char *)socket->close_reason,
                     strlen(socket->close_reason));
    socket->close_reason = NULL;
    /* Returning -1 would make Debian's build close twice, and the second time skips the close frame. */
    lws_set_timeout(socket->wsi, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_SYNC);
    return socket->dropped ? -1 : 0;
}

void socket_on_close(Socket *socket)
{
    void *client = socket->client;
    socket->client = NULL;
    socket->dropped = true;
    text_free(&socket->incoming);
    backlog_free(&socket->backlog);
    if (client)
        socket->hooks->closed(client, socket->fault);
}

/* It carries a byte, because the library does not report an empty pong. */
static bool ping(Socket *socket)
{
    unsigned char frame[LWS_PRE + 1] = {0};
    return lws_partial_buffered(socket->wsi) ||
           lws_write(socket->wsi, frame + LWS_PRE, 1, LWS_WRITE_PING) >= 0;
}

void socket_on_second(Socket *socket)
{
    if (socket->dropped)
        return;
    int pause = socket->net->limits.ping_seconds, quiet = ++socket->quiet_seconds;
    if (socket->close_code) {
        if (quiet > CLOSING_SECONDS)
            drop(socket, NULL);
    } else if (quiet > pause * (1 + UNANSWERED_PINGS)) {
        drop(socket, "silent");
    } else if (quiet % pause == 0 && !ping(socket)) {
        drop(socket, NULL);
    }
}
