/* The thread that commits, and that keeps the files in place. Not for use outside store/. */
#pragma once

#include "os/threads.h"
#include "store/change.h"
#include "store/live.h"

/* How the writer stands. */
typedef struct {
    StoreHealth health;
    Error cause; /* unless it is well */
    int edition; /* see store_edition */
    /* The open files may hold changes that were refused, so that a room must not read them back. */
    bool unsure;
    StoreCounts counts; /* since the start */
} WriterState;

/* What has happened since the last look. */
typedef struct {
    Changes changes;
    WriterState state;
    Database *reader; /* after a rescue, to take over in place of the old one; else NULL */
    Error rescued;    /* why that was needed */
} WriterNews;

typedef struct {
    Live live;
    WriterState state;
    uv_async_t *bell;
    Thread thread;
    Lock lock; /* over all below */
    Changes queued;
    WriterNews news;
    bool called, stopping;
} Writer;

/* Its `live` is open already. It rings the bell when it has news. Returns how it starts out. */
WriterState writer_start(Writer *writer, uv_async_t *bell);
/* Once nothing is queued. */
void writer_stop(Writer *writer);

/* Takes the changes out of `changes`. Given none, it only looks after the files. */
void writer_submit(Writer *writer, Changes *changes);
/* With `wait`, not before there is a change to hand back. */
void writer_collect(Writer *writer, bool wait, WriterNews *news);
