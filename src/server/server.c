#include "server/server.h"

#include "base/memory.h"
#include "os/signals.h"
#include "server/guests.h"
#include "server/rate.h"
#include "server/state.h"
#include "server/tasks.h"

#include <malloc.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

enum {
    LARGE_BLOCK_BYTES = 256 * 1024,
    TIDYING_MILLISECONDS = 5 * A_SECOND,
    SWEEPING_MILLISECONDS = 5 * A_MINUTE,
    THINKERS_FOR_A_CORE = 2, /* more than fit, so that a quick bot need not wait for a slow one to finish */
};

static void log_store_event(void *owner, const char *event, const char *cause)
{
    Server *server = owner;
    if (cause)
        log_event(&server->log, "%s cause=\"%s\"", event, cause);
    else
        log_event(&server->log, "%s", event);
}

/* A sweep also renews the leases of the rooms in use, so it must come well within the shortest. */
static Millis sweep_interval(const Server *server)
{
    const Venue *venue = &server->rooms.venue;
    Millis half = (venue->room_life < venue->class_life ? venue->room_life : venue->class_life) / 2;
    return half < SWEEPING_MILLISECONDS ? half : SWEEPING_MILLISECONDS;
}

static void keep_house(uv_timer_t *timer)
{
    Server *server = timer->data;
    Millis now = server_now(server);
    if (now >= server->last_sweep + sweep_interval(server)) {
        server->last_sweep = now;
        rooms_sweep(server);
        visitors_tidy(server, false);
    }
    tasks_tidy(server, false);
    /* Hands memory back after a large upload, and once a crowd has left. It takes too long to do all the
     * time. */
    int load = server->rooms.in_memory + net_connection_count(server->net);
    if (load < server->peak_load / 2 || server->had_large_upload)
        malloc_trim(0);
    server->had_large_upload = false;
    if (load < server->peak_load / 2 || load > server->peak_load)
        server->peak_load = load;
}

/* In this order, every move that was played is stored and acknowledged before the sockets close. */
static void stop(uv_signal_t *watcher, int number)
{
    Server *server = watcher->data;
    server->stopping = true;
    log_event(&server->log, "stopping signal=%d", number);
    for (int i = 0; i < COUNT_OF(server->signals); i++)
        uv_close((uv_handle_t *)&server->signals[i], NULL);
    signal(SIGTERM, SIG_IGN); /* supervisors often send it twice; a second Ctrl-C still ends it at once */
    uv_close((uv_handle_t *)&server->housekeeping, NULL);
    workers_close(&server->thinkers);
    workers_close(&server->clerks);
    workers_close(&server->printer);
    workers_close(&server->proofreader);
    tasks_tidy(server, true);
    store_drain(server->store);
    rooms_close(server);
    store_close(server->store);
    net_close(server->net);
    log_event(&server->log, "stopped");
    log_close(&server->log);
}

static void start(Server *server)
{
    static const int STOPPING_SIGNALS[] = {SIGTERM, SIGINT};
    server->last_sweep = server_now(server);
    workers_open(&server->thinkers, &server->loop, THINKERS_FOR_A_CORE * (int)uv_available_parallelism());
    workers_open(&server->clerks, &server->loop, TASK_THREADS);
    workers_open(&server->printer, &server->loop, 1);
    workers_open(&server->proofreader, &server->loop, 1);
    rooms_open(server);
    for (int i = 0; i < COUNT_OF(server->signals); i++) {
        uv_signal_init(&server->loop, &server->signals[i]);
        server->signals[i].data = server;
        uv_signal_start(&server->signals[i], stop, STOPPING_SIGNALS[i]);
    }
    Millis interval =
        sweep_interval(server) < TIDYING_MILLISECONDS ? sweep_interval(server) : TIDYING_MILLISECONDS;
    uv_timer_init(&server->loop, &server->housekeeping);
    server->housekeeping.data = server;
    uv_timer_start(&server->housekeeping, keep_house, interval, interval);
}

static void announce(Server *server)
{
    Text text = {0};
    site_tell_addresses(&server->site, &text);
    fputs(text.bytes, stdout);
    fflush(stdout);
    text_free(&text);
    log_event(&server->log, "started version=" DIVVY_VERSION " listen=%s data=\"%s\" rooms=%d connections=%d",
              endpoint_text(server->settings.listen).text, server->settings.folder, server->rooms.stored,
              server->settings.limits.net.connections);
}

static bool listen_on_ports(Server *server, Error *error)
{
    Settings *settings = &server->settings;
    NetHooks public = {.owner = server}, metrics = {.owner = server};
    guests_serve(&public);
    routes_serve(&public);
    metrics_serve(&metrics);
    if (!net_listen(server->net, &settings->listen, &public, error))
        return fail(error, error->code, "%s; choose another address with --listen", error->message);
    return !settings->has_metrics || net_listen(server->net, &settings->metrics, &metrics, error);
}

static bool acquire(Server *server, Error *error)
{
    if (!site_open(&server->site, &server->settings, error))
        return false;
    server->store =
        store_open(&server->loop, server->settings.folder, &server->clock, log_store_event, server, error);
    server->net = server->store ? net_open(&server->loop, &server->settings.limits.net, error) : NULL;
    if (server->net && listen_on_ports(server, error))
        return true;
    if (server->net)
        net_close(server->net);
    if (server->store)
        store_close(server->store);
    return false;
}

bool server_run(const Settings *settings, Error *error)
{
    signals_ignore_failed_writes();
    /* Left alone, glibc keeps the small blocks that a thread has freed, and twice its largest one. */
    mallopt(M_MXFAST, 0);
    mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK_BYTES);
    Server *server = allocate(sizeof *server);
    server->settings = *settings;
    if (uv_loop_init(&server->loop) != 0)
        abort();
    log_open(&server->log, &server->loop);
    bool started = acquire(server, error);
    if (started) {
        start(server);
        announce(server);
    } else {
        log_close(&server->log);
    }
    uv_run(&server->loop, UV_RUN_DEFAULT);
    if (server->net)
        net_free(server->net);
    if (started)
        visitors_tidy(server, true);
    site_close(&server->site);
    uv_loop_close(&server->loop);
    free(server);
    return started;
}
