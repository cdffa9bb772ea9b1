#include "server/metrics.h"

#include "base/memory.h"
#include "server/state.h"

#include <string.h>

void tally_event(Tally *tally, const char *event)
{
    for (int i = 0; i < MOST_EVENT_KINDS; i++) {
        if (!tally->events[i].name || strcmp(tally->events[i].name, event) == 0) {
            tally->events[i].name = event;
            tally->events[i].count++;
            return;
        }
    }
}

/* By Prometheus's custom, the name of a counter ends in _total. */
static void write_heading(Text *out, const char *name, const char *help)
{
    text_addf(out, "# HELP %s %s\n# TYPE %s %s\n", name, help, name,
              strstr(name, "_total") ? "counter" : "gauge");
}

static double seconds_of(uv_timeval_t time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

static void write_metrics(const Server *server, Text *out)
{
    const Tally *tally = &server->tally;
    StoreCounts store = store_counts(server->store);
    StoreHealth health = store_health(server->store);
    uv_rusage_t usage = {0};
    size_t resident = 0;
    uv_getrusage(&usage);
    uv_resident_set_memory(&resident);
    const struct {
        const char *name;
        double value;
        const char *help;
    } metrics[] = {
        {"divvy_connections", net_connection_count(server->net), "Open connections."},
        {"divvy_rooms", server->rooms.stored, "Rooms that have not expired."},
        {"divvy_rooms_in_memory", server->rooms.in_memory, "Rooms in use."},
        {"divvy_bots_thinking", server->bot_pool.unfinished, "Bots' decisions that are running or waiting."},
        {"divvy_tasks", server->quick_task_pool.unfinished + server->long_task_pool.unfinished,
         "Heavy requests that are running or waiting."},
        {"divvy_store_failing", health == STORE_FAILING || health == STORE_DISPLACED,
         "1 while nothing can be written."},
        {"divvy_store_damaged", health == STORE_DAMAGED, "1 once damage has been found in the database."},
        {"divvy_store_rescues_total", store.rescues, "Times that deleted or replaced files were put back."},
        {"divvy_requests_total", tally->requests, "HTTP requests."},
        {"divvy_messages_total", tally->messages, "WebSocket messages from clients."},
        {"divvy_moves_total", tally->moves, "Moves that were stored."},
        {"divvy_limits_hit_total", tally->limits_hit, "Refusals by a limit."},
        {"divvy_sockets_dropped_total", tally->sockets_dropped,
         "Sockets that were silent, stalled or broke a rule."},
        {"divvy_commits_total", store.commits, "Transactions, each with all the writes that had queued."},
        {"divvy_commit_failures_total", store.failures, "Transactions that failed."},
        {"divvy_commit_seconds_total", store.commit_seconds, "Time spent in transactions."},
        {"process_cpu_seconds_total", seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime),
         "Processor time."},
        {"process_resident_memory_bytes", resident, "Resident memory."},
    };
    for (int i = 0; i < COUNT_OF(metrics); i++) {
        write_heading(out, metrics[i].name, metrics[i].help);
        text_addf(out, "%s %.15g\n", metrics[i].name, metrics[i].value);
    }
    write_heading(out, "divvy_events_total", "What has happened in rooms, as in the log.");
    for (int i = 0; i < MOST_EVENT_KINDS && tally->events[i].name; i++)
        text_addf(out, "divvy_events_total{event=\"%s\"} %llu\n", tally->events[i].name,
                  (unsigned long long)tally->events[i].count);
}

static void answer(void *owner, Request *request)
{
    if (request->method != METHOD_GET || strcmp(request->path, "/metrics") != 0) {
        Error error;
        error_set(&error, "not_found", "this port serves only GET /metrics");
        request_refuse(request, 404, &error);
        return;
    }
    Text text = {0};
    write_metrics(owner, &text);
    request_answer(request, &(Answer){200, "text/plain; version=0.0.4", NULL, text.bytes, text.length});
    text_free(&text);
}

void metrics_serve(NetHooks *hooks)
{
    hooks->request = answer;
}
