#include "os/pool.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

enum { GIVING_WAY = 5 }; /* as for nice(1) */

static bool group_is_running(const Pool *pool, const void *group)
{
    for (const PoolJob *job = TAILQ_FIRST(&pool->running); job && group; job = TAILQ_NEXT(job, link))
        if (job->group == group)
            return true;
    return false;
}

/* With the lock held. NULL when it is time to stop. */
static PoolJob *await_job(Pool *pool)
{
    for (; !pool->stopping; lock_wait(&pool->lock))
        for (PoolJob *job = TAILQ_FIRST(&pool->waiting); job; job = TAILQ_NEXT(job, link))
            if (!group_is_running(pool, job->group))
                return job;
    return NULL;
}

static void move_job(PoolJob *job, PoolJobs *from, PoolJobs *to)
{
    TAILQ_REMOVE(from, job, link);
    TAILQ_INSERT_TAIL(to, job, link);
}

static void work_until_stopped(void *argument)
{
    Pool *pool = argument;
    setpriority(PRIO_PROCESS, gettid(), getpriority(PRIO_PROCESS, 0) + GIVING_WAY);
    lock_take(&pool->lock);
    for (PoolJob *job = await_job(pool); job; job = await_job(pool)) {
        move_job(job, &pool->waiting, &pool->running);
        lock_release(&pool->lock);
        job->work(job);
        lock_take(&pool->lock);
        move_job(job, &pool->running, &pool->finished);
        uv_async_send(&pool->bell);
    }
    lock_release(&pool->lock);
}

static void hand_back(Pool *pool, PoolJobs *from, bool worked)
{
    PoolJobs jobs = TAILQ_HEAD_INITIALIZER(jobs);
    lock_take(&pool->lock);
    TAILQ_CONCAT(&jobs, from, link);
    lock_release(&pool->lock);
    for (PoolJob *job = TAILQ_FIRST(&jobs), *next = NULL; job; job = next) {
        next = TAILQ_NEXT(job, link);
        pool->unfinished--;
        job->done(job, worked);
    }
}

static void on_bell(uv_async_t *bell)
{
    Pool *pool = bell->data;
    hand_back(pool, &pool->finished, true);
}

void pool_open(Pool *pool, uv_loop_t *loop, int most_threads)
{
    *pool = (Pool){
        .most_threads = most_threads < POOL_MOST_THREADS ? most_threads : POOL_MOST_THREADS,
        .bell.data = pool,
    };
    TAILQ_INIT(&pool->waiting);
    TAILQ_INIT(&pool->running);
    TAILQ_INIT(&pool->finished);
    lock_open(&pool->lock);
    uv_async_init(loop, &pool->bell, on_bell);
}

void pool_submit(Pool *pool, PoolJob *job)
{
    lock_take(&pool->lock);
    TAILQ_INSERT_TAIL(&pool->waiting, job, link);
    lock_release(&pool->lock);
    uv_cond_signal(&pool->lock.changed);
    if (++pool->unfinished <= pool->thread_count || pool->thread_count == pool->most_threads)
        return;
    if (thread_start(&pool->threads[pool->thread_count], work_until_stopped, pool))
        pool->thread_count++;
    else if (pool->thread_count == 0)
        abort();
}

void pool_close(Pool *pool)
{
    lock_take(&pool->lock);
    pool->stopping = true;
    lock_wake_all(&pool->lock);
    lock_release(&pool->lock);
    for (int i = 0; i < pool->thread_count; i++)
        thread_join(&pool->threads[i]);
    hand_back(pool, &pool->finished, true);
    hand_back(pool, &pool->waiting, false);
    uv_close((uv_handle_t *)&pool->bell, NULL);
}
