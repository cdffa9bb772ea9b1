#include "store/store.h"

#include "base/memory.h"
#include "os/files.h"
#include "store/entries.h"
#include "store/writer.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

enum { PROBE_MILLISECONDS = 500 };

struct Store {
    int folder; /* open, and locked */
    Database reader;
    Writer writer;
    Batch gathered; /* in this turn of the loop */
    int unreported;
    bool failing;
    StoreCounts counts;
    void (*health)(void *owner, const Error *fault);
    void *owner;

    uv_async_t bell;
    uv_prepare_t end_of_turn;
    uv_timer_t probe;
    int open_handles;
};

Millis wall_clock(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (Millis)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

bool store_read_text(Store *store, const char *code, Text *text)
{
    bool read = database_run(&store->reader, "BEGIN", NULL) && entries_read(&store->reader, code, text);
    database_run(&store->reader, "ROLLBACK", NULL);
    return read;
}

Stored store_read_room(Store *store, const char *code, Text *text)
{
    const Value values[] = {{code}, {.number = wall_clock()}};
    int64_t expired = database_number(
        &store->reader, "SELECT coalesce((SELECT freed OR expires < ?2 FROM rooms WHERE code = ?1), 2)",
        values);
    if (expired != 0)
        return expired < 0 ? STORED_UNREADABLE : expired == 1 ? STORED_EXPIRED : STORED_NOTHING;
    return !text || store_read_text(store, code, text) ? STORED_ROOM : STORED_UNREADABLE;
}

bool store_read_game(Store *store, const char *id, Text *record)
{
    sqlite3_stmt *row =
        database_query(&store->reader, "SELECT record FROM games WHERE id = ?", (Value[]){{id}});
    bool found = row && sqlite3_step(row) == SQLITE_ROW;
    if (found)
        text_add_bytes(record, sqlite3_column_blob(row, 0), sqlite3_column_bytes(row, 0));
    sqlite3_reset(row);
    return found;
}

int store_count_rooms(Store *store)
{
    return (int)database_number(&store->reader, "SELECT count(*) FROM rooms WHERE freed = 0 AND expires >= ?",
                                (Value[]){{.number = wall_clock()}});
}

static void submit(uv_prepare_t *end_of_turn)
{
    Store *store = end_of_turn->data;
    uv_prepare_stop(end_of_turn);
    writer_submit(&store->writer, &store->gathered);
}

static void queue(Store *store, Change wanted)
{
    Change *change = allocate(sizeof *change);
    *change = wanted;
    change->now = wanted.now ? wanted.now : wall_clock();
    STAILQ_INSERT_TAIL(&store->gathered, change, link);
    store->unreported++;
    uv_prepare_start(&store->end_of_turn, submit);
}

void store_write(Store *store, const RoomWrite *write)
{
    queue(store, (Change){CHANGE_ROOM, .room = *write});
}

void store_sweep(Store *store, Text *codes, int keep_seconds)
{
    queue(store, (Change){CHANGE_SWEEP, .codes = *codes, .keep_seconds = keep_seconds});
    *codes = (Text){0};
}

void store_renew(Store *store, const char *code)
{
    Text codes = {0};
    text_add_bytes(&codes, code, strlen(code) + 1);
    store_sweep(store, &codes, 0);
}

static void probe(uv_timer_t *timer)
{
    Store *store = timer->data;
    if (!store->unreported)
        queue(store, (Change){CHANGE_PROBE});
}

/* A write that changed no row proves nothing about the disk. */
static bool proves_health(const Batch *batch)
{
    for (const Change *change = STAILQ_FIRST(batch); change; change = STAILQ_NEXT(change, link))
        if (change->stored && change->kind != CHANGE_SWEEP)
            return true;
    return false;
}

static void note_health(Store *store, const Outcome *outcome)
{
    if (outcome->failing == store->failing || (store->failing && !proves_health(&outcome->changes)))
        return;
    store->failing = outcome->failing;
    if (store->failing)
        uv_timer_start(&store->probe, probe, PROBE_MILLISECONDS, PROBE_MILLISECONDS);
    else
        uv_timer_stop(&store->probe);
    store->health(store->owner, store->failing ? &outcome->fault : NULL);
}

static void report(Store *store, bool draining)
{
    Outcome outcome;
    writer_collect(&store->writer, draining, &outcome);
    store->counts = outcome.counts;
    note_health(store, &outcome);
    for (Change *change = STAILQ_FIRST(&outcome.changes), *next = NULL; change; change = next) {
        next = STAILQ_NEXT(change, link);
        store->unreported--;
        if (change->kind == CHANGE_ROOM)
            change->room.done(change->room.owner, change->stored);
        if (change->stored && change->unfinished && !draining)
            queue(store, (Change){CHANGE_SWEEP, change->now, .keep_seconds = change->keep_seconds});
        text_free(&change->codes);
        free(change);
    }
}

static void on_bell(uv_async_t *bell)
{
    report(bell->data, false);
}

void store_drain(Store *store)
{
    while (store->unreported) {
        submit(&store->end_of_turn);
        report(store, true);
    }
}

StoreCounts store_counts(const Store *store)
{
    return store->counts;
}

/* The lock goes with the process, however that ends. */
static bool lock_folder(Store *store, const char *folder, Error *error)
{
    store->folder = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (store->folder >= 0 && flock(store->folder, LOCK_EX | LOCK_NB) == 0)
        return true;
    if (errno == EWOULDBLOCK)
        return fail(error, "folder_in_use",
                    "the data folder %s is in use by another divvy server: stop that one, or choose another "
                    "folder with --data",
                    folder);
    return fail(error, "store_failed", "cannot use the data folder %s: %s", folder, strerror(errno));
}

static void close_files(Store *store)
{
    database_close(&store->reader);
    database_close(&store->writer.database);
    if (store->folder >= 0)
        close(store->folder);
}

Store *store_open(uv_loop_t *loop, const char *folder, void (*health)(void *owner, const Error *fault),
                  void *owner, Error *error)
{
    Store *store = allocate(sizeof *store);
    *store = (Store){.folder = -1, .health = health, .owner = owner};
    if (!folder_make(folder, error) || !lock_folder(store, folder, error) ||
        !database_open_to_write(&store->writer.database, folder, error) ||
        !database_open(&store->reader, folder, error)) {
        close_files(store);
        free(store);
        return NULL;
    }
    STAILQ_INIT(&store->gathered);
    uv_async_init(loop, &store->bell, on_bell);
    uv_prepare_init(loop, &store->end_of_turn);
    uv_timer_init(loop, &store->probe);
    store->bell.data = store->end_of_turn.data = store->probe.data = store;
    writer_start(&store->writer, &store->bell);
    return store;
}

static void on_handle_closed(uv_handle_t *handle)
{
    Store *store = handle->data;
    if (--store->open_handles == 0)
        free(store);
}

void store_close(Store *store)
{
    store_drain(store);
    writer_stop(&store->writer);
    close_files(store);
    void *handles[] = {&store->bell, &store->end_of_turn, &store->probe};
    store->open_handles = COUNT_OF(handles);
    for (int i = 0; i < COUNT_OF(handles); i++)
        uv_close(handles[i], on_handle_closed);
}
