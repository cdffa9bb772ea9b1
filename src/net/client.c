/* On libuv, libwebsockets 4.1 can crash when a connection fails. So each client runs the library on a thread
 * and a loop of its own, and the two sides pass text through a pair of trays. */
#include "net/client.h"

#include "base/memory.h"
#include "net/library.h"
#include "net/socket.h"
#include "net/target.h"
#include "os/threads.h"

#include <string.h>

enum { MOST_MESSAGE_BYTES = 16 << 20 };

static const lws_retry_bo_t PINGS = {.secs_since_valid_ping = 5, .secs_since_valid_hangup = 20};

/* What one side has left for the other. */
typedef struct {
    Text messages; /* each ended by a NUL */
    bool opened, ended;
} Tray;

struct NetClient {
    Target target;
    Library library;
    Thread thread;
    uv_async_t bell;

    /* The caller's side. */
    NetClientHooks hooks;
    bool ended, closing;

    /* The thread's side; the caller reads `why` only after the end. */
    bool asked;      /* for the upgrade, which comes after any TLS handshake */
    struct lws *wsi; /* while it is open */
    Text incoming;
    Backlog backlog;
    Error why; /* its code is NULL until there is a cause */
    bool done;

    Lock lock;
    Tray to_caller, to_thread;
};

static void leave(NetClient *client, Tray *tray, Tray news, const char *message, size_t length)
{
    lock_take(&client->lock);
    tray->opened |= news.opened;
    tray->ended |= news.ended;
    if (message) {
        text_add_bytes(&tray->messages, message, strnlen(message, length));
        text_add_char(&tray->messages, '\0');
    }
    lock_release(&client->lock);
    if (tray == &client->to_caller)
        uv_async_send(&client->bell);
    else
        lws_cancel_service(client->library.context);
}

static Tray take(NetClient *client, Tray *tray)
{
    lock_take(&client->lock);
    Tray taken = *tray;
    *tray = (Tray){0};
    lock_release(&client->lock);
    return taken;
}

static void on_failure(NetClient *client, struct lws *wsi)
{
    const char *server = client->target.authority.bytes;
    unsigned status = wsi ? lws_http_client_http_response(wsi) : 0;
    client->done = true;
    if (client->why.code)
        return;
    /* Each version of the library words a failure differently, so it is told by how far the connection got.
     */
    bool in_tls_handshake = wsi && lws_get_ssl(wsi) && !client->asked;
    if (in_tls_handshake)
        error_set(&client->why, "bad_certificate", "%s has no certificate that is trusted, or speaks no TLS",
                  server);
    else if (status >= 200 && status < 500 && status != 429)
        error_set(&client->why, "refused", "%s answered with HTTP status %u", server, status);
    else
        error_set(&client->why, "unreachable", "cannot reach %s", server);
}

static void on_farewell(NetClient *client, const unsigned char *frame, size_t length)
{
    int code = length >= 2 ? frame[0] << 8 | frame[1] : 0;
    if (code == CLOSE_NORMAL || code == CLOSE_REFUSED || code == CLOSE_TOO_LARGE)
        error_set(&client->why, "closed", "%s closed the connection", client->target.authority.bytes);
}

static int on_fragment(NetClient *client, struct lws *wsi, const void *bytes, size_t length)
{
    text_add_bytes(&client->incoming, bytes, length);
    if (client->incoming.length > MOST_MESSAGE_BYTES)
        return -1;
    if (lws_is_final_fragment(wsi)) {
        leave(client, &client->to_caller, (Tray){0}, text_string(&client->incoming), client->incoming.length);
        text_truncate(&client->incoming, 0);
    }
    return 0;
}

static int on_event(struct lws *wsi, enum lws_callback_reasons event, void *unused, void *in, size_t length)
{
    (void)unused;
    NetClient *client = wsi ? lws_get_opaque_user_data(wsi) : NULL;
    if (!client || client->done)
        return 0;
    switch (event) {
    case LWS_CALLBACK_CLIENT_APPEND_HANDSHAKE_HEADER: client->asked = true; return 0;
    case LWS_CALLBACK_CLIENT_ESTABLISHED:
        client->wsi = wsi;
        leave(client, &client->to_caller, (Tray){.opened = true}, NULL, 0);
        return lws_callback_on_writable(wsi) < 0;
    case LWS_CALLBACK_CLIENT_RECEIVE: return on_fragment(client, wsi, in, length);
    case LWS_CALLBACK_CLIENT_WRITEABLE: return backlog_flush(&client->backlog, wsi) ? 0 : -1;
    case LWS_CALLBACK_WS_PEER_INITIATED_CLOSE: on_farewell(client, in, length); return 0;
    case LWS_CALLBACK_CLIENT_CONNECTION_ERROR: on_failure(client, wsi); return 0;
    case LWS_CALLBACK_CLIENT_CLOSED:
    case LWS_CALLBACK_WSI_DESTROY: client->done = true; return 0;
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
        .retry_and_idle_policy = &PINGS,
        .opaque_user_data = client,
    };
    if (!lws_client_connect_via_info(&info))
        on_failure(client, NULL);
}

static void pass_on(NetClient *client)
{
    Tray tray = take(client, &client->to_thread);
    const Text *messages = &tray.messages;
    for (size_t at = 0; at < messages->length; at += strlen(messages->bytes + at) + 1)
        backlog_add(&client->backlog, MESSAGE_PLAIN, messages->bytes + at, strlen(messages->bytes + at));
    client->done = tray.ended;
    if (client->wsi && !backlog_flush(&client->backlog, client->wsi))
        client->done = true;
    text_free(&tray.messages);
}

static void run(void *argument)
{
    NetClient *client = argument;
    connect_to_target(client);
    while (!client->done && lws_service(client->library.context, 0) >= 0)
        if (!client->done)
            pass_on(client);
    client->done = true;
    if (!client->why.code)
        error_set(&client->why, "lost", "the connection to %s was lost", client->target.authority.bytes);
    leave(client, &client->to_caller, (Tray){.ended = true}, NULL, 0);
}

static void free_client(NetClient *client)
{
    lock_close(&client->lock);
    library_close(&client->library);
    target_free(&client->target);
    text_free(&client->incoming);
    text_free(&client->to_thread.messages);
    backlog_free(&client->backlog);
    free(client);
}

static void on_bell_closed(uv_handle_t *bell)
{
    free_client(bell->data);
}

static void on_bell(uv_async_t *bell)
{
    NetClient *client = bell->data;
    const NetClientHooks *hooks = &client->hooks;
    Tray tray = take(client, &client->to_caller);
    const Text *messages = &tray.messages;
    if (tray.opened && !client->closing)
        hooks->opened(hooks->owner);
    for (size_t at = 0; at < messages->length && !client->closing; at += strlen(messages->bytes + at) + 1)
        hooks->message(hooks->owner, messages->bytes + at, strlen(messages->bytes + at));
    text_free(&tray.messages);
    if (!tray.ended)
        return;
    thread_join(&client->thread);
    if (!client->closing)
        hooks->closed(hooks->owner, &client->why);
    client->ended = true;
    if (client->closing)
        net_client_close(client);
}

NetClient *net_client_open(uv_loop_t *loop, const char *url, const NetClientHooks *hooks, Error *error)
{
    NetClient *client = allocate(sizeof *client);
    *client = (NetClient){.hooks = *hooks, .bell.data = client};
    lock_open(&client->lock);
    if (!target_parse(url, &client->target, error) ||
        !library_open(&client->library, NULL, on_event,
                      client->target.secure ? LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT : 0, error)) {
        free_client(client);
        return NULL;
    }
    uv_async_init(loop, &client->bell, on_bell);
    if (!thread_start(&client->thread, run, client))
        abort();
    return client;
}

void net_client_send(NetClient *client, const char *text, size_t length)
{
    if (!client->ended)
        leave(client, &client->to_thread, (Tray){0}, text, length);
}

void net_client_close(NetClient *client)
{
    client->closing = true;
    if (client->ended)
        uv_close((uv_handle_t *)&client->bell, on_bell_closed);
    else
        leave(client, &client->to_thread, (Tray){.ended = true}, NULL, 0);
}
