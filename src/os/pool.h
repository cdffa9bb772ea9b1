/* A few threads for work that must not hold up the loop. They start when first needed, and give way to it. */
#pragma once

#include "os/threads.h"

#include <sys/queue.h>

enum { POOL_MOST_THREADS = 16 };

/* The first member of the caller's own struct. */
typedef struct PoolJob {
    void (*work)(struct PoolJob *job);              /* on a pool's thread */
    void (*done)(struct PoolJob *job, bool worked); /* on the loop; not worked if the pool is closing */
    const void *group; /* the jobs of one group run one at a time, and so can't take every thread; or NULL */
    TAILQ_ENTRY(PoolJob) link;
} PoolJob;

typedef TAILQ_HEAD(PoolJobs, PoolJob) PoolJobs;

typedef struct {
    int unfinished; /* submitted, and not yet `done` */
    int thread_count, most_threads;
    Thread threads[POOL_MOST_THREADS];
    uv_async_t bell;

    Lock lock; /* over all below */
    PoolJobs waiting, running, finished;
    bool stopping;
} Pool;

void pool_open(Pool *pool, uv_loop_t *loop, int most_threads);
void pool_submit(Pool *pool, PoolJob *job);
/* Waits for the jobs that are running, and calls `done` for all. Submit no more. */
void pool_close(Pool *pool);
