/* Reading a request. libwebsockets parses it, and reply.c takes the socket over once it is whole. */
#include "base/memory.h"
#include "base/words.h"
#include "net/connection.h"

#include <string.h>
#include <strings.h>

enum { CARRY_ON = 0, HANG_UP = -1 };

enum {
    SMALL_BODY_BYTES =
        16384,            /* always let in, so that large uploads can't keep anybody from opening a room */
    PINGS_FOR_A_BODY = 3, /* as long as a silent socket lasts */
};

static const enum lws_token_indexes HEADER_TOKENS[HEADER_COUNT] = {
    [HEADER_ACCEPT] = WSI_TOKEN_HTTP_ACCEPT,
    [HEADER_ACCEPT_ENCODING] = WSI_TOKEN_HTTP_ACCEPT_ENCODING,
    [HEADER_FORWARDED_FOR] = WSI_TOKEN_X_FORWARDED_FOR,
    [HEADER_HOST] = WSI_TOKEN_HOST,
    [HEADER_IF_NONE_MATCH] = WSI_TOKEN_HTTP_IF_NONE_MATCH,
    [HEADER_ORIGIN] = WSI_TOKEN_ORIGIN,
};

static bool has_header(struct lws *wsi, enum lws_token_indexes token)
{
    return lws_hdr_total_length(wsi, token) > 0;
}

static char *copy_header(struct lws *wsi, enum lws_token_indexes token)
{
    int size = lws_hdr_total_length(wsi, token) + 2;
    char *value = allocate(size);
    lws_hdr_copy(wsi, value, size, token);
    return value;
}

static void read_method(Request *request, struct lws *wsi)
{
    char *path = NULL;
    int length = 0;
    int method = lws_http_get_uri_and_method(wsi, &path, &length);
    request->head_only = method == LWSHUMETH_HEAD;
    request->method = method == LWSHUMETH_GET || method == LWSHUMETH_HEAD ? METHOD_GET
                      : method == LWSHUMETH_POST                          ? METHOD_POST
                                                                          : METHOD_OTHER;
    request->path = copy_string(method >= 0 && path ? path : "");
}

static void read_query(Request *request, struct lws *wsi)
{
    int size = lws_hdr_total_length(wsi, WSI_TOKEN_HTTP_URI_ARGS) + 2;
    char *pair = allocate(size);
    for (int i = 0; lws_hdr_copy_fragment(wsi, pair, size, WSI_TOKEN_HTTP_URI_ARGS, i) >= 0; i++)
        text_add_bytes(&request->query, pair, strlen(pair) + 1);
    free(pair);
}

static Request *read_head(Connection *connection)
{
    Request *request = allocate(sizeof *request);
    request->connection = connection;
    request->peer = connection->peer;
    read_method(request, connection->wsi);
    read_query(request, connection->wsi);
    for (int i = 0; i < HEADER_COUNT; i++)
        request->headers[i] = copy_header(connection->wsi, HEADER_TOKENS[i]);
    return request;
}

/* Ends the reading: the request goes to the hook, or is refused with `status` if that is not 0. */
static int finish(Connection *connection, int status, const Error *error)
{
    if (connection->net->closing || !reply_take_socket(connection))
        return HANG_UP;
    Request *request = connection->request;
    connection->request = NULL;
    if (status)
        request_refuse(request, status, error);
    else
        connection->hooks->request(connection->hooks->owner, request);
    return CARRY_ON;
}

/* Returns 0, or the status to refuse with. */
static int read_length(Connection *connection, Error *error)
{
    Request *request = connection->request;
    const NetHooks *hooks = connection->hooks;
    char *stated = copy_header(connection->wsi, WSI_TOKEN_HTTP_CONTENT_LENGTH);
    uint64_t length = 0;
    bool given = *stated, readable = !given || word_to_number(stated, INT64_MAX, &length);
    free(stated);
    if (has_header(connection->wsi, WSI_TOKEN_HTTP_TRANSFER_ENCODING) ||
        (!given && request->method == METHOD_POST)) {
        error_set(error, "length_required", "send the body whole, with a Content-Length");
        return 411;
    }
    if (!readable) {
        error_set(error, "bad_request", "Content-Length must be one whole number");
        return 400;
    }
    size_t most = hooks->most_body ? hooks->most_body(hooks->owner, request) : 0;
    if (length > most) {
        error_set(error, "too_large", "the body is too large: at most %zu bytes may be sent here", most);
        return 413;
    }
    request->promised_length = length;
    return 0;
}

int request_on_head(Connection *connection)
{
    if (connection->request || connection->dropped)
        return CARRY_ON;
    connection->request = read_head(connection);
    Error error;
    int refusal = read_length(connection, &error);
    if (refusal || !connection->request->promised_length)
        return finish(connection, refusal, &error);
    static const char GO_ON[] = "HTTP/1.1 100 Continue\r\n\r\n";
    if (has_header(connection->wsi, WSI_TOKEN_HTTP_EXPECT) &&
        send(lws_get_socket_fd(connection->wsi), GO_ON, strlen(GO_ON), MSG_NOSIGNAL) < 0)
        return HANG_UP;
    return CARRY_ON;
}

/* The end of the body is found by counting, since the library may announce it twice, and its version 4.3
 * hands over what follows the body too. */
int request_on_body(Connection *connection, const void *bytes, size_t length)
{
    Request *request = connection->request;
    Net *net = connection->net;
    if (!request)
        return CARRY_ON;
    size_t awaited = request->promised_length - request->body.length;
    if (length > awaited)
        length = awaited;
    if (request->promised_length > SMALL_BODY_BYTES &&
        net->upload_bytes + length > (size_t)net->limits.upload_bytes) {
        Error error;
        error_set(&error, "busy", "the server is taking in too many uploads: try again in a moment");
        if (connection->hooks->limit_hit)
            connection->hooks->limit_hit(connection->hooks->owner, "upload-bytes", request->peer, request);
        return finish(connection, 503, &error);
    }
    net->upload_bytes += length;
    text_add_bytes(&request->body, bytes, length);
    return request->body.length < request->promised_length ? CARRY_ON : finish(connection, 0, NULL);
}

/* The library's own time-out starts anew with each byte. */
void request_on_second(Connection *connection)
{
    int seconds = ++connection->request->seconds_reading;
    if (seconds / PINGS_FOR_A_BODY < connection->net->limits.ping_seconds)
        return;
    Error error;
    error_set(&error, "too_slow", "the body must arrive within %d seconds", seconds);
    if (finish(connection, 408, &error) == HANG_UP)
        connection_drop(connection);
}

int request_on_upgrade(Connection *connection, char *protocol)
{
    const NetHooks *hooks = connection->hooks;
    if (strcasecmp(protocol, "h2c") == 0) {
        /* Java and curl offer this unasked. With the offer rubbed out, they are served in HTTP/1.1. */
        *protocol = '\0';
        return CARRY_ON;
    }
    if (strcasecmp(protocol, "websocket") != 0 || !hooks->upgrade || connection->request ||
        connection->net->closing)
        return HANG_UP;
    connection->request = read_head(connection);
    Error error;
    int refusal = hooks->upgrade(hooks->owner, connection->request, &error);
    if (refusal)
        reply_refuse_at_once(lws_get_socket_fd(connection->wsi), refusal, &error);
    return refusal ? HANG_UP : CARRY_ON;
}
