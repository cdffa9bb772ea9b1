/* We listen and accept ourselves, and hand each socket to libwebsockets. Left to listen, it would take every
 * interface when asked for one, and could not say why a port failed. */
#include "base/memory.h"
#include "net/connection.h"
#include "os/sockets.h"

#include <errno.h>
#include <netinet/tcp.h>
#include <string.h>
#include <unistd.h>

enum {
    SPARE_FILES = 200, /* the database, the log, fonts, and the second descriptor that a reply takes */
    ACCEPTS_IN_A_TURN = 32,
    SECOND = 1000,
    FAREWELL_MILLISECONDS = 500,
};

/* The library may free itself too early if it still has sockets, so they all go first. */
static void finish_closing(uv_timer_t *clock)
{
    Net *net = clock->data;
    Connection *connection = NULL;
    LIST_FOREACH (connection, &net->connections, link) {
        if (connection->reply)
            reply_abandon(connection->reply);
        else if (connection->wsi)
            connection_drop(connection);
        else
            head_abandon(connection->head);
    }
    if (net->connection_count == 0) {
        uv_close((uv_handle_t *)clock, NULL);
        library_close(&net->library);
    }
}

static int on_destroy(Connection *connection)
{
    lws_set_opaque_user_data(connection->wsi, NULL);
    socket_on_close(connection);
    if (connection->request)
        request_free(connection->request);
    connection->request = NULL;
    connection->wsi = NULL;
    connection_leave(connection);
    return 0;
}

static int on_event(struct lws *wsi, enum lws_callback_reasons event, void *unused, void *in, size_t length)
{
    (void)unused;
    Connection *connection = wsi ? lws_get_opaque_user_data(wsi) : NULL;
    if (!connection)
        return 0;
    switch (event) {
    case LWS_CALLBACK_HTTP: return request_on_head(connection);
    case LWS_CALLBACK_HTTP_BODY: return request_on_body(connection, in, length);
    case LWS_CALLBACK_HTTP_BODY_COMPLETION: /* the library has just cancelled its time-out, and our drop with
                                               it */
        if (connection->dropped)
            connection_drop(connection);
        return 0;
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE: return request_on_upgrade(connection, in);
    case LWS_CALLBACK_ESTABLISHED: return socket_on_open(connection);
    case LWS_CALLBACK_RECEIVE: return socket_on_fragment(connection, in, length);
    case LWS_CALLBACK_RECEIVE_PONG: connection->quiet_seconds = 0; return 0;
    case LWS_CALLBACK_SERVER_WRITEABLE: return socket_on_writable(connection);
    case LWS_CALLBACK_CLOSED: socket_on_close(connection); return 0;
    case LWS_CALLBACK_RAW_ADOPT: /* CONNECT */ return -1;
    case LWS_CALLBACK_WSI_DESTROY: return on_destroy(connection);
    default: return 0;
    }
}

static void turn_away(int fd, int status, const char *code, const char *message)
{
    Error error;
    error_set(&error, code, "%s", message);
    reply_refuse_at_once(fd, status, &error);
    close(fd);
}

static void let_in(Listener *listener, int fd, Address peer)
{
    Net *net = listener->net;
    Connection *connection = allocate(sizeof *connection);
    *connection = (Connection){.net = net, .hooks = &listener->hooks, .peer = peer};
    LIST_INSERT_HEAD(&net->connections, connection, link);
    net->connection_count++;
    head_await(connection, fd);
}

static void on_knock(uv_poll_t *poll, int status, int events)
{
    (void)status, (void)events;
    Listener *listener = poll->data;
    const NetHooks *hooks = &listener->hooks;
    for (int i = 0; i < ACCEPTS_IN_A_TURN; i++) {
        struct sockaddr_storage from = {0};
        int fd = tcp_accept(listener->fd, &from);
        if (fd < 0) {
            if (errno == EMFILE || errno == ENFILE) /* it would fail again at once: on_second resumes */
                uv_poll_stop(poll);
            return;
        }
        Address peer = endpoint_from_socket(&from).address;
        if (listener->net->connection_count >= listener->net->limits.connections) {
            turn_away(fd, 503, "server_full", "this server has as many connections as it can hold");
            if (hooks->limit_hit)
                hooks->limit_hit(hooks->owner, "connections", peer, NULL);
        } else if (hooks->admit && !hooks->admit(hooks->owner, peer)) {
            turn_away(fd, 429, "too_many_connections", "your address has too many connections open");
        } else {
            let_in(listener, fd, peer);
        }
    }
}

static void on_second(uv_timer_t *clock)
{
    Net *net = clock->data;
    for (Listener *listener = net->listeners; listener; listener = listener->next)
        if (!uv_is_active((uv_handle_t *)&listener->poll))
            uv_poll_start(&listener->poll, UV_READABLE, on_knock);
    Connection *connection = NULL;
    LIST_FOREACH (connection, &net->connections, link) {
        if (connection->dropped && connection->wsi) /* each piece of a refused body puts the drop off */
            connection_drop(connection);
        if (connection->is_socket)
            socket_on_second(connection);
        else if (connection->reply)
            reply_on_second(connection->reply);
        else if (connection->request && !connection->dropped)
            request_on_second(connection);
        else if (connection->head)
            head_on_second(connection->head);
    }
}

/* No higher than is needed, since libwebsockets makes its tables as long as the limit. */
static void fit_open_files(NetLimits *limits)
{
    int files = open_files_set_limit(limits->connections + SPARE_FILES);
    if (files < limits->connections + SPARE_FILES)
        limits->connections = files > 2 * SPARE_FILES ? files - SPARE_FILES : files / 2;
}

Net *net_open(uv_loop_t *loop, NetLimits *limits, Error *error)
{
    fit_open_files(limits);
    Net *net = allocate(sizeof *net);
    *net = (Net){.loop = loop, .limits = *limits, .clock.data = net, .finish_closing = finish_closing};
    if (!library_open(&net->library, loop, on_event, 0, error)) {
        library_close(&net->library);
        uv_run(loop, UV_RUN_NOWAIT);
        net_free(net);
        return NULL;
    }
    uv_timer_init(loop, &net->clock);
    uv_timer_start(&net->clock, on_second, SECOND, SECOND);
    return net;
}

static bool bind_and_listen(int fd, Endpoint *endpoint)
{
    struct sockaddr_storage name;
    socklen_t size = endpoint_to_socket(*endpoint, &name);
    const int on = 1;
    if (setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) != 0 ||
        setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on) != 0 || /* accepted sockets inherit it */
        bind(fd, (struct sockaddr *)&name, size) != 0 || listen(fd, SOMAXCONN) != 0 ||
        getsockname(fd, (struct sockaddr *)&name, &size) != 0)
        return false;
    *endpoint = endpoint_from_socket(&name);
    return true;
}

bool net_listen(Net *net, Endpoint *endpoint, const NetHooks *hooks, Error *error)
{
    int family = address_is_v4(endpoint->address) ? AF_INET : AF_INET6;
    int fd = tcp_make(family);
    if (fd < 0 || !bind_and_listen(fd, endpoint)) {
        int cause = errno;
        if (fd >= 0)
            close(fd);
        return fail(error, cause == EADDRINUSE ? "busy_port" : "cannot_listen", "cannot listen on %s: %s",
                    endpoint_text(*endpoint).text,
                    cause == EADDRINUSE ? "the port is already in use" : strerror(cause));
    }
    Listener *listener = allocate(sizeof *listener);
    *listener = (Listener){.net = net, .hooks = *hooks, .fd = fd, .next = net->listeners};
    net->listeners = listener;
    uv_poll_init_socket(net->loop, &listener->poll, fd);
    listener->poll.data = listener;
    uv_poll_start(&listener->poll, UV_READABLE, on_knock);
    return true;
}

int net_connection_count(const Net *net)
{
    return net->connection_count;
}

void net_close(Net *net)
{
    net->closing = true;
    for (Listener *listener = net->listeners; listener; listener = listener->next) {
        uv_close((uv_handle_t *)&listener->poll, NULL);
        close(listener->fd);
    }
    Connection *connection = NULL;
    LIST_FOREACH (connection, &net->connections, link)
        if (connection->is_socket)
            socket_close(connection, CLOSE_RESTARTING, "restarting");
    uv_timer_start(&net->clock, finish_closing, net->connection_count ? FAREWELL_MILLISECONDS : 0,
                   FAREWELL_MILLISECONDS);
}

void net_free(Net *net)
{
    library_close(&net->library);
    while (net->listeners) {
        Listener *listener = net->listeners;
        net->listeners = listener->next;
        free(listener);
    }
    free(net);
}
