/* A few threads for work that must not hold up the loop. They start when first needed, and give way to it. */
#pragma once

#include <pthread.h>
#include <stdbool.h>
#include <sys/queue.h>
#include <uv.h>

enum { MOST_WORKERS = 16 };

/* The first member of the caller's own struct. */
typedef struct Job {
    void (*work)(struct Job *job);              /* on a worker */
    void (*done)(struct Job *job, bool worked); /* on the loop; not worked if the server is stopping */
    const void *group; /* the jobs of one group run one at a time, and so can't take every thread; or NULL */
    TAILQ_ENTRY(Job) link;
} Job;

typedef TAILQ_HEAD(Jobs, Job) Jobs;

typedef struct {
    int unfinished; /* submitted, and not yet `done` */
    int thread_count, most_threads;
    pthread_t threads[MOST_WORKERS];
    uv_async_t bell;

    pthread_mutex_t lock; /* over all below */
    pthread_cond_t has_work;
    Jobs waiting, running, finished;
    bool stopping;
} Workers;

void workers_open(Workers *workers, uv_loop_t *loop, int most_threads);
void workers_submit(Workers *workers, Job *job);
/* Waits for the jobs that are running, and calls `done` for all. Submit no more. */
void workers_close(Workers *workers);
