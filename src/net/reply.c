/* Answering a request. Once a request is whole, libwebsockets has no safe way to wait: bytes that follow it
 * make the library spin or hang, and it closes so abruptly that a refused upload never sees why. So we keep
 * a copy of the descriptor, let the library drop its own, and send the answer with libuv. */
#include "base/json_out.h"
#include "base/memory.h"
#include "net/connection.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

enum { SENDING_SECONDS = 60, LINGERING_SECONDS = 5 };

struct Reply {
    Connection *connection;
    uv_tcp_t stream;
    uv_write_t writing;
    uv_shutdown_t ending;
    Text bytes;
    int seconds_left; /* 0 until it is answered */
};

static const char *status_phrase(int status)
{
    static const struct {
        int status;
        const char *phrase;
    } PHRASES[] = {
        {200, "OK"},
        {201, "Created"},
        {204, "No Content"},
        {304, "Not Modified"},
        {400, "Bad Request"},
        {403, "Forbidden"},
        {404, "Not Found"},
        {405, "Method Not Allowed"},
        {408, "Request Timeout"},
        {409, "Conflict"},
        {410, "Gone"},
        {411, "Length Required"},
        {413, "Content Too Large"},
        {414, "URI Too Long"},
        {426, "Upgrade Required"},
        {429, "Too Many Requests"},
        {500, "Internal Server Error"},
        {501, "Not Implemented"},
        {503, "Service Unavailable"},
    };
    for (int i = 0; i < COUNT_OF(PHRASES); i++)
        if (PHRASES[i].status == status)
            return PHRASES[i].phrase;
    return "Error";
}

/* `request` is NULL if it was never read. */
static void write_answer(Text *out, const Answer *answer, const Request *request)
{
    bool packed = answer->gzip_length && request && request_takes_gzip(request);
    size_t length = packed ? answer->gzip_length : answer->length;
    text_addf(out, "HTTP/1.1 %d %s\r\n", answer->status, status_phrase(answer->status));
    text_add(out, "Connection: close\r\nX-Content-Type-Options: nosniff\r\nVary: Accept-Encoding\r\n");
    if (answer->type)
        text_addf(out, "Content-Type: %s\r\nContent-Length: %zu\r\n", answer->type, length);
    if (packed)
        text_add(out, "Content-Encoding: gzip\r\n");
    text_addf(out, "%s\r\n", answer->headers ? answer->headers : "");
    if (!request || !request->head_only)
        text_add_bytes(out, packed ? answer->gzip : answer->body, length);
}

static void write_error_json(const Error *error, Text *body)
{
    out_object(body, NULL);
    out_object(body, "error");
    out_error(body, error);
    out_object_end(body);
    out_object_end(body);
}

typedef struct {
    int status;
    const Error *error;
    const char *accept; /* what the client asked for */
    const char *headers;
} HttpRefusal;

static void write_refusal(Text *out, HttpRefusal refusal, const Request *request)
{
    /* As a browser asks for a link or a form. Some libraries ask for text/html too, but not for XHTML. */
    bool for_person = strstr(refusal.accept, "application/xhtml+xml");
    Text body = {0}, headers = {0};
    if (for_person)
        text_addf(&body, "That did not work: %s.\n", refusal.error->message);
    else
        write_error_json(refusal.error, &body);
    text_add(&headers, "Cache-Control: no-store\r\n");
    if (refusal.headers)
        text_add(&headers, refusal.headers);
    else if (refusal.status == 429 || refusal.status == 503)
        text_add(&headers, "Retry-After: 2\r\n");
    const char *type = for_person ? "text/plain; charset=utf-8" : "application/json";
    write_answer(out, &(Answer){refusal.status, type, headers.bytes, body.bytes, body.length}, request);
    text_free(&body);
    text_free(&headers);
}

void reply_refuse_at_once(int fd, int status, const Error *error)
{
    Text whole = {0};
    write_refusal(&whole, (HttpRefusal){status, error, ""}, NULL);
    char unread[SINK_BYTES]; /* closing on unread bytes would reset the connection */
    recv(fd, unread, sizeof unread, 0);
    send(fd, whole.bytes, whole.length, MSG_NOSIGNAL);
    text_free(&whole);
}

static Reply *reply_open(Connection *connection, int fd)
{
    Reply *reply = connection->reply = allocate(sizeof *reply);
    reply->connection = connection;
    uv_tcp_init(connection->net->loop, &reply->stream);
    reply->stream.data = reply;
    if (uv_tcp_open(&reply->stream, fd) != 0) /* then writing fails, which ends the reply */
        close(fd);
    return reply;
}

bool reply_take_socket(Connection *connection)
{
    int fd = fcntl(lws_get_socket_fd(connection->wsi), F_DUPFD_CLOEXEC, 0);
    if (fd < 0)
        return false;
    reply_open(connection, fd);
    lws_rx_flow_control(connection->wsi, 0);
    connection_drop(connection);
    return true;
}

static void on_closed(uv_handle_t *stream)
{
    Reply *reply = stream->data;
    reply->connection->reply = NULL;
    connection_leave(reply->connection);
    text_free(&reply->bytes);
    free(reply);
}

void reply_abandon(Reply *reply)
{
    if (reply->seconds_left && !uv_is_closing((uv_handle_t *)&reply->stream))
        uv_close((uv_handle_t *)&reply->stream, on_closed);
}

void reply_on_second(Reply *reply)
{
    if (reply->seconds_left > 1)
        reply->seconds_left--;
    else
        reply_abandon(reply);
}

static void lend_sink(uv_handle_t *stream, size_t wanted, uv_buf_t *buffer)
{
    (void)wanted;
    Connection *connection = ((Reply *)stream->data)->connection;
    *buffer = uv_buf_init(connection->net->sink, sizeof connection->net->sink);
}

static void on_leftovers(uv_stream_t *stream, ssize_t length, const uv_buf_t *buffer)
{
    (void)buffer;
    if (length < 0)
        reply_abandon(stream->data);
}

/* Reads on until the client hangs up, since closing on unread bytes would wipe out the answer. */
static void on_sent(uv_shutdown_t *ending, int status)
{
    Reply *reply = ending->handle->data;
    text_free(&reply->bytes);
    reply->seconds_left = LINGERING_SECONDS;
    if (status != 0 || reply->connection->net->closing ||
        uv_read_start(ending->handle, lend_sink, on_leftovers) != 0)
        reply_abandon(reply);
}

static void reply_send(Reply *reply)
{
    uv_stream_t *stream = (uv_stream_t *)&reply->stream;
    reply->seconds_left = SENDING_SECONDS;
    uv_buf_t buffer = uv_buf_init(reply->bytes.bytes, reply->bytes.length);
    if (uv_write(&reply->writing, stream, &buffer, 1, NULL) != 0 ||
        uv_shutdown(&reply->ending, stream, on_sent) != 0)
        reply_abandon(reply);
}

void reply_refuse_unread(Connection *connection, int fd, const char *head, int status, const Error *error)
{
    Reply *reply = reply_open(connection, fd);
    const Request request = {.head_only = strncmp(head, "HEAD ", strlen("HEAD ")) == 0};
    write_refusal(&reply->bytes, (HttpRefusal){status, error, head}, &request);
    reply_send(reply);
}

void request_answer(Request *request, const Answer *answer)
{
    Reply *reply = request->connection->reply;
    write_answer(&reply->bytes, answer, request);
    request_free(request);
    reply_send(reply);
}

void request_refuse_with(Request *request, int status, const Error *error, const char *headers)
{
    Reply *reply = request->connection->reply;
    write_refusal(&reply->bytes, (HttpRefusal){status, error, request->headers[HEADER_ACCEPT], headers},
                  request);
    request_free(request);
    reply_send(reply);
}

void request_refuse(Request *request, int status, const Error *error)
{
    request_refuse_with(request, status, error, NULL);
}
