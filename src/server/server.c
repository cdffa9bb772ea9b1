#include "server/server.h"

#include "base/memory.h"
#include "os/heap.h"
#include "server/guests.h"
#include "server/jobs.h"
#include "server/rate.h"
#include "server/state.h"
#include "server/tasks.h"

#include <stdio.h>

enum {
    TIDYING_MILLISECONDS = 5 * A_SECOND,
    SWEEPING_MILLISECONDS = 5 * A_MINUTE,
    BOT_THREADS_FOR_A_CORE =
        2, /* more than fit, so that a quick bot need not wait for a slow one to finish */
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
    jobs_tidy(server);
    /* Hands memory back after a large upload, and once a crowd has left. It takes too long to do all the
     * time. */
    int load = server->rooms.in_memory + net_connection_count(server->net);
    if (load < server->peak_load / 2 || server->had_large_upload)
        heap_trim();
    server->had_large_upload = false;
    if (load < server->peak_load / 2 || load > server->peak_load)
        server->peak_load = load;
}

/* In this order, every move that was played is stored and acknowledged before the sockets close. */
static void stop(void *owner, int number)
{
    Server *server = owner;
    server->stopping = true;
    log_event(&server->log, "stopping signal=%d", number);
    uv_close((uv_handle_t *)&server->housekeeping, NULL);
    jobs_close(server);
    pool_close(&server->bot_pool);
    pool_close(&server->quick_task_pool);
    pool_close(&server->long_task_pool);
    pool_close(&server->light_task_pool);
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
    server->last_sweep = server_now(server);
    pool_open(&server->bot_pool, &server->loop, BOT_THREADS_FOR_A_CORE * processor_count());
    pool_open(&server->quick_task_pool, &server->loop, TASK_THREADS);
    pool_open(&server->long_task_pool, &server->loop, 1);
    pool_open(&server->light_task_pool, &server->loop, 1);
    pool_open(&server->job_pool, &server->loop, 1);
    rooms_open(server);
    server->stop_watcher = (StopWatcher){stop, server};
    signals_watch_for_stop(&server->stop_watcher, &server->loop);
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
    ServerSettings *settings = &server->settings;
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

bool server_run(const ServerSettings *settings, Error *error)
{
    signals_ignore_failed_writes();
    heap_keep_little();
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
