#include "server/workers.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

enum { GIVING_WAY = 5 }; /* as for nice(1) */

static bool group_is_running(const Workers *workers, const void *group)
{
    for (const Job *job = TAILQ_FIRST(&workers->running); job && group; job = TAILQ_NEXT(job, link))
        if (job->group == group)
            return true;
    return false;
}

/* With the lock held. NULL when it is time to stop. */
static Job *await_job(Workers *workers)
{
    for (; !workers->stopping; pthread_cond_wait(&workers->has_work, &workers->lock))
        for (Job *job = TAILQ_FIRST(&workers->waiting); job; job = TAILQ_NEXT(job, link))
            if (!group_is_running(workers, job->group))
                return job;
    return NULL;
}

static void move_job(Job *job, Jobs *from, Jobs *to)
{
    TAILQ_REMOVE(from, job, link);
    TAILQ_INSERT_TAIL(to, job, link);
}

static void *work_until_stopped(void *argument)
{
    Workers *workers = argument;
    setpriority(PRIO_PROCESS, gettid(), getpriority(PRIO_PROCESS, 0) + GIVING_WAY);
    pthread_mutex_lock(&workers->lock);
    for (Job *job = await_job(workers); job; job = await_job(workers)) {
        move_job(job, &workers->waiting, &workers->running);
        pthread_mutex_unlock(&workers->lock);
        job->work(job);
        pthread_mutex_lock(&workers->lock);
        move_job(job, &workers->running, &workers->finished);
        uv_async_send(&workers->bell);
    }
    pthread_mutex_unlock(&workers->lock);
    return NULL;
}

static void hand_back(Workers *workers, Jobs *from, bool worked)
{
    Jobs jobs = TAILQ_HEAD_INITIALIZER(jobs);
    pthread_mutex_lock(&workers->lock);
    TAILQ_CONCAT(&jobs, from, link);
    pthread_mutex_unlock(&workers->lock);
    for (Job *job = TAILQ_FIRST(&jobs), *next = NULL; job; job = next) {
        next = TAILQ_NEXT(job, link);
        workers->unfinished--;
        job->done(job, worked);
    }
}

static void on_bell(uv_async_t *bell)
{
    Workers *workers = bell->data;
    hand_back(workers, &workers->finished, true);
}

void workers_open(Workers *workers, uv_loop_t *loop, int most_threads)
{
    *workers = (Workers){
        .most_threads = most_threads < MOST_WORKERS ? most_threads : MOST_WORKERS,
        .bell.data = workers,
    };
    TAILQ_INIT(&workers->waiting);
    TAILQ_INIT(&workers->running);
    TAILQ_INIT(&workers->finished);
    pthread_mutex_init(&workers->lock, NULL);
    pthread_cond_init(&workers->has_work, NULL);
    uv_async_init(loop, &workers->bell, on_bell);
}

void workers_submit(Workers *workers, Job *job)
{
    pthread_mutex_lock(&workers->lock);
    TAILQ_INSERT_TAIL(&workers->waiting, job, link);
    pthread_mutex_unlock(&workers->lock);
    pthread_cond_signal(&workers->has_work);
    if (++workers->unfinished <= workers->thread_count || workers->thread_count == workers->most_threads)
        return;
    if (pthread_create(&workers->threads[workers->thread_count], NULL, work_until_stopped, workers) == 0)
        workers->thread_count++;
    else if (workers->thread_count == 0)
        abort();
}

void workers_close(Workers *workers)
{
    pthread_mutex_lock(&workers->lock);
    workers->stopping = true;
    pthread_cond_broadcast(&workers->has_work);
    pthread_mutex_unlock(&workers->lock);
    for (int i = 0; i < workers->thread_count; i++)
        pthread_join(workers->threads[i], NULL);
    hand_back(workers, &workers->finished, true);
    hand_back(workers, &workers->waiting, false);
    uv_close((uv_handle_t *)&workers->bell, NULL);
}
