/* The thread that commits. Not for use outside store/. */
#pragma once

#include "store/change.h"

#include <pthread.h>

/* What became of the changes since the last look. */
typedef struct {
    Batch changes;
    bool failing; /* the latest commit did, because of `fault` */
    Error fault;
    StoreCounts counts; /* since the start */
} Outcome;

typedef struct {
    Database database;
    uv_async_t *bell;
    pthread_t thread;
    pthread_mutex_t lock; /* over all below */
    pthread_cond_t has_work, has_outcome;
    Batch queued;
    Outcome outcome;
    bool stopping;
} Writer;

/* Its `database` is open already. It rings the bell after each commit. */
void writer_start(Writer *writer, uv_async_t *bell);
/* Once nothing is queued. */
void writer_stop(Writer *writer);

/* Takes the changes out of `batch`. */
void writer_submit(Writer *writer, Batch *batch);
/* With `wait`, not before there is a change to hand back. */
void writer_collect(Writer *writer, bool wait, Outcome *outcome);
