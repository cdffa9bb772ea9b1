#include "store/store.h"

#include "base/memory.h"
#include "store/age.h"
#include "store/entries.h"
#include "store/writer.h"

#include <string.h>

enum { LOOKING_MILLISECONDS = 500 };

struct Store {
    RunClock *clock;
    Database reader;
    Writer writer;
    WriterState writing; /* as last heard */
    Changes gathered;    /* in this turn of the loop */
    int unreported;
    StoreHealth health; /* as the listener knows it */
    Error damage; /* the first that either connection met, which outlasts them; its code is NULL until then */
    StoreListener *listener;
    void *owner;

    uv_async_t bell;
    uv_prepare_t end_of_turn;
    uv_timer_t look;
    int open_handles;
};

StoreHealth store_health(const Store *store)
{
    bool damaged = store->damage.code || database_is_damaged(&store->reader);
    return damaged && store->writing.health < STORE_DAMAGED ? STORE_DAMAGED : store->writing.health;
}

void store_explain(const Store *store, Error *error)
{
    if (store_health(store) == STORE_DAMAGED)
        error_set(error, "store_damaged",
                  "the server's database is damaged: its host should stop it and run \"divvy repair\"");
    else if (store_health(store) == STORE_DISPLACED)
        error_set(error, "not_saved",
                  "the server's database was deleted or replaced, so nothing can be saved");
    else
        error_set(error, "not_saved", "the server cannot write to its disk, so nothing can be saved");
}

static void tell_health(Store *store)
{
    static const char *const EVENTS[] = {"store_recovered", "store_failing", "store_damaged",
                                         "store_failing"};
    StoreHealth health = store_health(store);
    if (health == store->health)
        return;
    store->health = health;
    if (health == STORE_DAMAGED && !store->damage.code)
        store->damage = health == store->writing.health ? store->writing.cause : store->reader.fault;
    const Error *cause = health == STORE_DAMAGED ? &store->damage : &store->writing.cause;
    store->listener(store->owner, EVENTS[health], health == STORE_WELL ? NULL : cause->message);
}

/* With damage, leases can't be renewed for sure, so none runs out. */
static Millis expiry_time(const Store *store)
{
    return store_health(store) == STORE_DAMAGED ? 0 : run_clock_now(store->clock);
}

bool store_read_text(Store *store, const char *code, Text *text)
{
    bool read = !store->writing.unsure && database_run(&store->reader, "BEGIN", NULL) &&
                entries_read(&store->reader, code, text);
    database_roll_back(&store->reader);
    return read;
}

Stored store_read_room(Store *store, const char *code, Text *text)
{
    enum { NO_ROW = 3 };
    int64_t freed = database_number(
        &store->reader, "SELECT coalesce((SELECT max(freed, expires < ?2) FROM rooms WHERE code = ?1), ?3)",
        (Value[]){{code}, {.number = expiry_time(store)}, {.number = NO_ROW}});
    switch (freed) {
    case 0: return !text || store_read_text(store, code, text) ? STORED_FOUND : STORED_UNREADABLE;
    case FREED_EXPIRED: return STORED_EXPIRED;
    case FREED_DELETED: return STORED_DELETED;
    case NO_ROW: return STORED_NOTHING;
    default: return STORED_UNREADABLE;
    }
}

Stored store_read_game(Store *store, const char *id, Text *record)
{
    sqlite3_stmt *row =
        database_query(&store->reader, "SELECT record FROM games WHERE id = ?", (Value[]){{id}});
    bool found = row && sqlite3_step(row) == SQLITE_ROW;
    if (found)
        text_add_bytes(record, sqlite3_column_blob(row, 0), sqlite3_column_bytes(row, 0));
    bool read = database_finish(&store->reader, row);
    return found ? STORED_FOUND : read ? STORED_NOTHING : STORED_UNREADABLE;
}

void store_count_rooms(Store *store, int *count)
{
    int64_t found =
        database_number(&store->reader, "SELECT count(*) FROM rooms WHERE freed = 0 AND expires >= ?",
                        (Value[]){{.number = expiry_time(store)}});
    if (found >= 0)
        *count = (int)found;
}

int store_edition(const Store *store)
{
    return store->writing.edition;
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
    change->now = run_clock_now(store->clock);
    change->wall = wall_clock();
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
    bool may_free = store_health(store) != STORE_DAMAGED;
    queue(store, (Change){CHANGE_SWEEP, .codes = *codes, .keep_seconds = may_free ? keep_seconds : 0});
    *codes = (Text){0};
}

void store_renew(Store *store, const char *code)
{
    Text codes = {0};
    text_add_bytes(&codes, code, strlen(code) + 1);
    store_sweep(store, &codes, 0);
}

/* While nobody plays, files can still go, and a full disk can get room. */
static void look(uv_timer_t *timer)
{
    Store *store = timer->data;
    if (store->unreported)
        return;
    if (store->writing.health == STORE_FAILING)
        queue(store, (Change){CHANGE_PROBE});
    submit(&store->end_of_turn);
}

static void report(Store *store, bool draining)
{
    WriterNews news;
    writer_collect(&store->writer, draining, &news);
    store->writing = news.state;
    if (news.reader) {
        database_close(&store->reader);
        store->reader = *news.reader;
        free(news.reader);
        store->listener(store->owner, "store_rescued", news.rescued.message);
    }
    tell_health(store);
    for (Change *change = STAILQ_FIRST(&news.changes), *next = NULL; change; change = next) {
        next = STAILQ_NEXT(change, link);
        store->unreported--;
        if (change->kind == CHANGE_ROOM)
            change->room.done(change->room.owner, change->stored);
        if (change->stored && change->unfinished && !draining)
            store_sweep(store, &(Text){0}, change->keep_seconds);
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
    return store->writing.counts;
}

static void close_files(Store *store)
{
    database_close(&store->reader);
    live_close(&store->writer.live);
}

Store *store_open(uv_loop_t *loop, const char *folder, RunClock *clock, StoreListener *listener, void *owner,
                  Error *error)
{
    Store *store = allocate(sizeof *store);
    *store = (Store){clock, .listener = listener, .owner = owner};
    if (!live_open(&store->writer.live, folder, &store->reader, error)) {
        close_files(store);
        free(store);
        return NULL;
    }
    run_clock_start(clock, loop, age_resume(&store->writer.live.database, wall_clock()));
    STAILQ_INIT(&store->gathered);
    uv_async_init(loop, &store->bell, on_bell);
    uv_prepare_init(loop, &store->end_of_turn);
    uv_timer_init(loop, &store->look);
    store->bell.data = store->end_of_turn.data = store->look.data = store;
    uv_timer_start(&store->look, look, LOOKING_MILLISECONDS, LOOKING_MILLISECONDS);
    store->writing = writer_start(&store->writer, &store->bell);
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
    store_sweep(store, &(Text){0}, 0); /* to note the time */
    store_drain(store);
    writer_stop(&store->writer);
    report(store, false);
    run_clock_close(store->clock);
    close_files(store);
    void *handles[] = {&store->bell, &store->end_of_turn, &store->look};
    store->open_handles = COUNT_OF(handles);
    for (int i = 0; i < COUNT_OF(handles); i++)
        uv_close(handles[i], on_handle_closed);
}
