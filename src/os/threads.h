/* Threads, and the locks that they share. */
#pragma once

#include <stdbool.h>

#ifdef __wasi__ /* see wasm/absent.c */
typedef int uv_thread_t, uv_mutex_t, uv_cond_t;
#else
#include <uv.h>
#endif

typedef uv_thread_t Thread;

/* False if the system refuses another. */
bool thread_start(Thread *thread, void (*run)(void *argument), void *argument);
void thread_join(Thread *thread);

/* How many threads can run at once. */
int processor_count(void);

/* Guards some data, and lets a thread wait for that data to change. */
typedef struct {
    uv_mutex_t mutex;
    uv_cond_t changed;
} Lock;

void lock_open(Lock *lock);
void lock_close(Lock *lock);
void lock_take(Lock *lock);
void lock_release(Lock *lock);
/* Releases it until the thread is woken, which may be for no reason. */
void lock_wait(Lock *lock);
void lock_wake_all(Lock *lock);
