#include "store/writer.h"

#include <time.h>

/* A commit costs more processor time than a move. So while several rooms are writing, each commit waits this
 * long from the start of the last, and they share it. A room that has the server to itself never waits. */
enum { GATHERING_NANOSECONDS = 8 * 1000 * 1000 };

static bool take_batch(Writer *writer, Batch *batch)
{
    pthread_mutex_lock(&writer->lock);
    while (STAILQ_EMPTY(&writer->queued) && !writer->stopping)
        pthread_cond_wait(&writer->has_work, &writer->lock);
    STAILQ_INIT(batch);
    STAILQ_CONCAT(batch, &writer->queued);
    pthread_mutex_unlock(&writer->lock);
    return !STAILQ_EMPTY(batch);
}

static void hand_back(Writer *writer, Batch *batch, const Error *fault, uint64_t nanoseconds)
{
    Outcome *outcome = &writer->outcome;
    pthread_mutex_lock(&writer->lock);
    STAILQ_CONCAT(&outcome->changes, batch);
    outcome->failing = fault;
    if (fault)
        outcome->fault = *fault;
    outcome->counts.commits++;
    outcome->counts.failures += outcome->failing;
    outcome->counts.commit_seconds += (double)nanoseconds / 1e9;
    pthread_cond_signal(&writer->has_outcome);
    pthread_mutex_unlock(&writer->lock);
    uv_async_send(writer->bell);
}

/* Of the last commit. */
typedef struct {
    uint64_t start;
    const void *owner;
} Pace;

static bool is_crowded(const Batch *batch, Pace *pace)
{
    const Change *first = STAILQ_FIRST(batch);
    Pace last = *pace;
    *pace = (Pace){uv_hrtime(), first->room.owner};
    return STAILQ_NEXT(first, link) ||
           (pace->owner != last.owner && pace->start < last.start + GATHERING_NANOSECONDS);
}

static void *write_until_stopped(void *argument)
{
    Writer *writer = argument;
    Batch batch;
    Pace pace = {0};
    while (take_batch(writer, &batch)) {
        Error fault;
        bool crowded = is_crowded(&batch, &pace);
        bool stored = batch_commit(&writer->database, &batch, &fault);
        hand_back(writer, &batch, stored ? NULL : &fault, uv_hrtime() - pace.start);
        if (stored)
            batch_tidy(&writer->database);
        uint64_t spent = uv_hrtime() - pace.start;
        if (crowded && spent < GATHERING_NANOSECONDS)
            nanosleep(&(struct timespec){.tv_nsec = (long)(GATHERING_NANOSECONDS - spent)}, NULL);
    }
    return NULL;
}

void writer_start(Writer *writer, uv_async_t *bell)
{
    writer->bell = bell;
    STAILQ_INIT(&writer->queued);
    STAILQ_INIT(&writer->outcome.changes);
    pthread_mutex_init(&writer->lock, NULL);
    pthread_cond_init(&writer->has_work, NULL);
    pthread_cond_init(&writer->has_outcome, NULL);
    if (pthread_create(&writer->thread, NULL, write_until_stopped, writer) != 0)
        abort();
}

void writer_stop(Writer *writer)
{
    pthread_mutex_lock(&writer->lock);
    writer->stopping = true;
    pthread_cond_signal(&writer->has_work);
    pthread_mutex_unlock(&writer->lock);
    pthread_join(writer->thread, NULL);
}

void writer_submit(Writer *writer, Batch *batch)
{
    pthread_mutex_lock(&writer->lock);
    STAILQ_CONCAT(&writer->queued, batch);
    pthread_mutex_unlock(&writer->lock);
    pthread_cond_signal(&writer->has_work);
}

void writer_collect(Writer *writer, bool wait, Outcome *outcome)
{
    pthread_mutex_lock(&writer->lock);
    while (wait && STAILQ_EMPTY(&writer->outcome.changes))
        pthread_cond_wait(&writer->has_outcome, &writer->lock);
    *outcome = writer->outcome;
    STAILQ_INIT(&outcome->changes);
    STAILQ_CONCAT(&outcome->changes, &writer->outcome.changes);
    pthread_mutex_unlock(&writer->lock);
}
