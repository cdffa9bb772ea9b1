#include "store/writer.h"

#include "base/memory.h"

/* A commit costs more processor time than a move. So while several rooms are writing, each commit waits this
 * long from the start of the last, and they share it. A room that has the server to itself never waits. */
enum { GATHERING_NANOSECONDS = 8 * 1000 * 1000, MILLISECOND = 1000 * 1000 };

/* Long enough for the loop's thread to finish a read, and too short to be felt at a table. */
enum { ERASING_PATIENCE_MILLISECONDS = 20 };

/* False when it is time to stop. */
static bool take_changes(Writer *writer, Changes *changes)
{
    lock_take(&writer->lock);
    while (!writer->called && !writer->stopping)
        lock_wait(&writer->lock);
    bool called = writer->called;
    writer->called = false;
    STAILQ_INIT(changes);
    STAILQ_CONCAT(changes, &writer->queued);
    lock_release(&writer->lock);
    return called;
}

static void note_damage(Writer *writer)
{
    if (database_is_damaged(&writer->live.database) && writer->state.health != STORE_DISPLACED) {
        writer->state.health = STORE_DAMAGED;
        writer->state.cause = writer->live.database.fault;
    }
}

static void hand_back(Writer *writer, Changes *changes)
{
    note_damage(writer);
    lock_take(&writer->lock);
    STAILQ_CONCAT(&writer->news.changes, changes);
    writer->news.state = writer->state;
    lock_wake_all(&writer->lock);
    lock_release(&writer->lock);
    uv_async_send(writer->bell);
}

static void offer_reader(Writer *writer, Database *reader, const Error *rescued)
{
    lock_take(&writer->lock);
    Database *untaken = writer->news.reader;
    writer->news.reader = reader;
    writer->news.rescued = *rescued;
    writer->news.state = writer->state;
    lock_release(&writer->lock);
    if (untaken)
        database_close(untaken);
    free(untaken);
}

static bool rescue(Writer *writer, Error *sign)
{
    WriterState *state = &writer->state;
    bool overwritten = writer->live.overwritten;
    Database *reader = allocate(sizeof *reader);
    Text kept = {0};
    bool rescued = live_rescue(&writer->live, reader, &kept, &state->cause);
    state->health = rescued ? STORE_WELL : STORE_DISPLACED;
    if (rescued) {
        state->edition += overwritten;
        state->unsure = false;
        state->counts.rescues++;
        note_damage(writer);
        if (kept.length)
            error_set(sign, sign->code, "%s; what stood in its place is now in %s", sign->message,
                      kept.bytes);
        offer_reader(writer, reader, sign);
    } else {
        state->unsure |= overwritten;
        error_locate(&state->cause, "%s", sign->message);
        free(reader);
    }
    text_free(&kept);
    return rescued;
}

/* Files that have been put back by hand may not be as we left them, so a rescue once begun is finished. */
static bool keep_in_place(Writer *writer)
{
    Error sign;
    error_set(&sign, "store_displaced", "the database's files were moved, and moved back");
    return (live_is_in_place(&writer->live, &sign) && writer->state.health != STORE_DISPLACED) ||
           rescue(writer, &sign);
}

/* A write that changed no row proves nothing about the disk. */
static bool proves_health(const Changes *changes)
{
    for (const Change *change = STAILQ_FIRST(changes); change; change = STAILQ_NEXT(change, link))
        if (change->stored && change->kind != CHANGE_SWEEP)
            return true;
    return false;
}

/* Only the look afterwards proves that the commit went to the files that a restart will find. */
static bool commit(Writer *writer, Changes *changes)
{
    WriterState *state = &writer->state;
    int edition = state->edition;
    Change *change = NULL;
    STAILQ_FOREACH(change, changes, link)
    change->outdated = change->kind == CHANGE_ROOM && change->room.edition != edition;
    bool stored = changes_commit(&writer->live.database, changes, &state->cause);
    if (!stored || proves_health(changes))
        state->health = stored ? STORE_WELL : STORE_FAILING;
    bool in_place = keep_in_place(writer);
    state->unsure |= !in_place;
    bool erased = false;
    STAILQ_FOREACH(change, changes, link)
    {
        change->stored &= in_place && state->edition == edition;
        erased |= change->erased;
    }
    if (in_place && erased) {
        writer->live.holds_erased = true;
        live_fold_log(&writer->live, ERASING_PATIENCE_MILLISECONDS);
    }
    return stored && in_place;
}

/* Of the last commit. */
typedef struct {
    uint64_t start;
    const void *owner;
} Pace;

static bool is_crowded(const Changes *changes, Pace *pace)
{
    const Change *first = STAILQ_FIRST(changes);
    Pace last = *pace;
    *pace = (Pace){uv_hrtime(), first->room.owner};
    return STAILQ_NEXT(first, link) ||
           (pace->owner != last.owner && pace->start < last.start + GATHERING_NANOSECONDS);
}

static void write_changes(Writer *writer, Changes *changes, Pace *pace)
{
    bool crowded = is_crowded(changes, pace);
    bool stored = keep_in_place(writer) && commit(writer, changes);
    StoreCounts *counts = &writer->state.counts;
    counts->commits++;
    counts->failures += !stored;
    counts->commit_seconds += (double)(uv_hrtime() - pace->start) / 1e9;
    hand_back(writer, changes);
    if (stored) {
        changes_tidy(&writer->live.database);
        live_fold_log(&writer->live, 0);
    }
    uint64_t spent = uv_hrtime() - pace->start;
    if (crowded && spent < GATHERING_NANOSECONDS)
        uv_sleep((GATHERING_NANOSECONDS - spent + MILLISECOND / 2) / MILLISECOND);
}

static void look_after_files(Writer *writer, Changes *none)
{
    if (keep_in_place(writer))
        live_fold_log(&writer->live, 0);
    hand_back(writer, none);
}

static void write_until_stopped(void *argument)
{
    Writer *writer = argument;
    Changes changes;
    Pace pace = {0};
    while (take_changes(writer, &changes)) {
        if (STAILQ_EMPTY(&changes))
            look_after_files(writer, &changes);
        else
            write_changes(writer, &changes, &pace);
    }
    look_after_files(writer, &changes);
}

WriterState writer_start(Writer *writer, uv_async_t *bell)
{
    note_damage(writer);
    WriterState first = writer->news.state = writer->state;
    writer->bell = bell;
    STAILQ_INIT(&writer->queued);
    STAILQ_INIT(&writer->news.changes);
    lock_open(&writer->lock);
    if (!thread_start(&writer->thread, write_until_stopped, writer))
        abort();
    return first;
}

void writer_stop(Writer *writer)
{
    lock_take(&writer->lock);
    writer->stopping = true;
    lock_wake_all(&writer->lock);
    lock_release(&writer->lock);
    thread_join(&writer->thread);
}

void writer_submit(Writer *writer, Changes *changes)
{
    lock_take(&writer->lock);
    STAILQ_CONCAT(&writer->queued, changes);
    writer->called = true;
    lock_release(&writer->lock);
    lock_wake_all(&writer->lock);
}

void writer_collect(Writer *writer, bool wait, WriterNews *news)
{
    lock_take(&writer->lock);
    while (wait && STAILQ_EMPTY(&writer->news.changes))
        lock_wait(&writer->lock);
    *news = writer->news;
    writer->news.reader = NULL;
    STAILQ_INIT(&news->changes);
    STAILQ_CONCAT(&news->changes, &writer->news.changes);
    lock_release(&writer->lock);
}
