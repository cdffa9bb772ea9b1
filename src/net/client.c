#include "net/client.h"

#include "base/memory.h"
#include "base/words.h"
#include "net/library.h"

#include <string.h>
#include <strings.h>

enum { MOST_MESSAGE_BYTES = 16 << 20, PING_MILLISECONDS = 5000, UNANSWERED_PINGS = 3, MOST_PORT = 65535 };
enum { CLOSE_GOING_AWAY = 1001, CLOSE_RESTARTING = 1012, CLOSE_TRY_LATER = 1013 };

typedef struct {
    bool secure;
    int port;
    Text authority; /* host and port, as written */
    Text host, path;
} Target;

struct NetClient {
    NetClientHooks hooks;
    Target target;
    Library library;
    struct lws *wsi; /* while it is open */
    uv_timer_t timer;
    Text incoming, early; /* `early` holds what was sent before it opened, each message ended by a NUL */
    Backlog backlog;
    Error why; /* its code is NULL until there is a cause */
    int unanswered_pings;
    bool ended, closing;
};

static bool target_parse(const char *url, Target *target, Error *error)
{
    static const char *const SCHEMES[] = {"ws://", "wss://", "http://", "https://"};
    const char *start = NULL;
    for (int i = 0; i < COUNT_OF(SCHEMES); i++) {
        if (strncasecmp(url, SCHEMES[i], strlen(SCHEMES[i])) == 0) {
            start = url + strlen(SCHEMES[i]);
            target->secure = i % 2;
        }
    }
    if (!start)
        return fail(error, "bad_url", "\"%s\" must start with http://, https://, ws:// or wss://", url);
    size_t length = strcspn(start, "/?#");
    text_add_bytes(&target->authority, start, length);
    text_addf(&target->path, "%s%.*s", start[length] == '/' ? "" : "/", (int)strcspn(start + length, "#"),
              start + length);

    const char *host = text_string(&target->authority);
    bool bracketed = *host == '[';
    text_add_bytes(&target->host, host + bracketed, strcspn(host + bracketed, bracketed ? "]" : ":"));
    const char *colon = strchr(host + target->host.length + bracketed, ':');
    uint64_t port = target->secure ? 443 : 80;
    if (!target->host.length || strpbrk(url, " \r\n") ||
        (colon && !word_to_number(colon + 1, MOST_PORT, &port)))
        return fail(error, "bad_url", "\"%s\" is not a web address", url);
    target->port = (int)port;
    return true;
}

static void target_free(Target *target)
{
    text_free(&target->authority);
    text_free(&target->host);
    text_free(&target->path);
}

static void report_end(uv_timer_t *timer)
{
    NetClient *client = timer->data;
    client->hooks.closed(client->hooks.owner, &client->why);
}

static void end(NetClient *client)
{
    client->wsi = NULL;
    if (client->ended || client->closing)
        return;
    if (!client->why.code)
        error_set(&client->why, "lost", "the connection to %s was lost", client->target.authority.bytes);
    client->ended = true;
    uv_timer_start(&client->timer, report_end, 0, 0);
}

static void check_pulse(uv_timer_t *timer)
{
    NetClient *client = timer->data;
    if (client->unanswered_pings++ == UNANSWERED_PINGS || (client->wsi && !library_ping(client->wsi)))
        end(client);
}

static void on_failure(NetClient *client, struct lws *wsi, const char *cause)
{
    const char *server = client->target.authority.bytes;
    unsigned status = wsi ? lws_http_client_http_response(wsi) : 0;
    if (client->why.code)
        return;
    if (cause && strstr(cause, "cert"))
        error_set(&client->why, "bad_certificate", "the certificate of %s is not trusted: %s", server, cause);
    else if (status >= 300 && status < 500 && status != 429)
        error_set(&client->why, "refused", "%s answered with HTTP status %u", server, status);
    else
        error_set(&client->why, "unreachable", "cannot reach %s", server);
}

static void on_farewell(NetClient *client, const unsigned char *frame, size_t length)
{
    int code = length >= 2 ? frame[0] << 8 | frame[1] : 0;
    if (code != CLOSE_GOING_AWAY && code != CLOSE_RESTARTING && code != CLOSE_TRY_LATER)
        error_set(&client->why, "closed", "%s closed the connection", client->target.authority.bytes);
}

static void on_open(NetClient *client, struct lws *wsi)
{
    client->wsi = wsi;
    for (size_t at = 0; at < client->early.length; at += strlen(client->early.bytes + at) + 1)
        net_client_send(client, client->early.bytes + at, strlen(client->early.bytes + at));
    text_free(&client->early);
    client->hooks.opened(client->hooks.owner);
}

static int on_fragment(NetClient *client, struct lws *wsi, const void *bytes, size_t length)
{
    text_add_bytes(&client->incoming, bytes, length);
    if (client->incoming.length > MOST_MESSAGE_BYTES)
        return -1;
    if (lws_is_final_fragment(wsi)) {
        client->hooks.message(client->hooks.owner, text_string(&client->incoming), client->incoming.length);
        text_truncate(&client->incoming, 0);
    }
    return 0;
}

static int on_event(struct lws *wsi, enum lws_callback_reasons event, void *unused, void *in, size_t length)
{
    (void)unused;
    NetClient *client = wsi ? lws_get_opaque_user_data(wsi) : NULL;
    if (!client || client->ended || client->closing)
        return 0;
    switch (event) {
    case LWS_CALLBACK_CLIENT_ESTABLISHED: on_open(client, wsi); return 0;
    case LWS_CALLBACK_CLIENT_RECEIVE:
        client->unanswered_pings = 0;
        return on_fragment(client, wsi, in, length);
    case LWS_CALLBACK_CLIENT_RECEIVE_PONG: client->unanswered_pings = 0; return 0;
    case LWS_CALLBACK_CLIENT_WRITEABLE: return backlog_flush(&client->backlog, wsi) ? 0 : -1;
    case LWS_CALLBACK_WS_PEER_INITIATED_CLOSE: on_farewell(client, in, length); return 0;
    case LWS_CALLBACK_CLIENT_CONNECTION_ERROR:
        on_failure(client, wsi, in);
        end(client);
        return 0;
    case LWS_CALLBACK_CLIENT_CLOSED:
    case LWS_CALLBACK_WSI_DESTROY: end(client); return 0;
    default: return 0;
    }
}

static void connect_to_target(NetClient *client)
{
    const Target *target = &client->target;
    struct lws_client_connect_info info = {
        .context = client->library.context,
        .vhost = client->library.vhost,
        .address = target->host.bytes,
        .port = target->port,
        .host = target->authority.bytes,
        .path = target->path.bytes,
        .ssl_connection = LCCSCF_HTTP_NO_FOLLOW_REDIRECT | (target->secure ? LCCSCF_USE_SSL : 0),
        .alpn = "http/1.1",
        .opaque_user_data = client,
    };
    if (!lws_client_connect_via_info(&info)) {
        on_failure(client, NULL, NULL);
        end(client);
    }
}

NetClient *net_client_open(uv_loop_t *loop, const char *url, const NetClientHooks *hooks, Error *error)
{
    NetClient *client = allocate(sizeof *client);
    client->hooks = *hooks;
    uv_timer_init(loop, &client->timer);
    client->timer.data = client;
    if (!target_parse(url, &client->target, error) ||
        !library_open(&client->library, loop, on_event,
                      client->target.secure ? LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT : 0, error)) {
        net_client_close(client);
        return NULL;
    }
    uv_timer_start(&client->timer, check_pulse, PING_MILLISECONDS, PING_MILLISECONDS);
    connect_to_target(client);
    return client;
}

void net_client_send(NetClient *client, const char *text, size_t length)
{
    if (client->ended)
        return;
    if (!client->wsi) {
        text_add_bytes(&client->early, text, length);
        text_add_char(&client->early, '\0');
    } else if (!backlog_send(&client->backlog, client->wsi, text, length)) {
        end(client);
    }
}

static void free_client(uv_handle_t *timer)
{
    NetClient *client = timer->data;
    library_free(&client->library);
    target_free(&client->target);
    text_free(&client->incoming);
    text_free(&client->early);
    backlog_free(&client->backlog);
    free(client);
}

static void close_timer(uv_timer_t *timer)
{
    uv_close((uv_handle_t *)timer, free_client);
}

/* The library's handles close in this turn of the loop, and ours in the next. */
static void close_library(uv_timer_t *timer)
{
    library_close(&((NetClient *)timer->data)->library);
    uv_timer_start(timer, close_timer, 1, 0);
}

void net_client_close(NetClient *client)
{
    client->closing = true;
    uv_timer_start(&client->timer, close_library, 0, 0);
}
