#include "os/threads.h"

#include <stdlib.h>

bool thread_start(Thread *thread, void (*run)(void *argument), void *argument)
{
    return uv_thread_create(thread, run, argument) == 0;
}

void thread_join(Thread *thread)
{
    uv_thread_join(thread);
}

int processor_count(void)
{
    return (int)uv_available_parallelism();
}

void lock_open(Lock *lock)
{
    if (uv_mutex_init(&lock->mutex) != 0 || uv_cond_init(&lock->changed) != 0)
        abort();
}

void lock_close(Lock *lock)
{
    uv_cond_destroy(&lock->changed);
    uv_mutex_destroy(&lock->mutex);
}

void lock_take(Lock *lock)
{
    uv_mutex_lock(&lock->mutex);
}

void lock_release(Lock *lock)
{
    uv_mutex_unlock(&lock->mutex);
}

void lock_wait(Lock *lock)
{
    uv_cond_wait(&lock->changed, &lock->mutex);
}

void lock_wake_all(Lock *lock)
{
    uv_cond_broadcast(&lock->changed);
}
