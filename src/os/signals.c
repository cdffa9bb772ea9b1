#include "os/signals.h"

#include "base/memory.h"
#include "os/clock.h"

#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

static const int ENDING[] = {SIGINT, SIGTERM, SIGHUP};

static bool is_ignored(int number)
{
    struct sigaction action;
    return sigaction(number, NULL, &action) == 0 && action.sa_handler == SIG_IGN;
}

/* One that is ignored, as under nohup, would wait too if it were blocked. */
static void mask_ending(int how)
{
    sigset_t set;
    sigemptyset(&set);
    for (int i = 0; i < COUNT_OF(ENDING); i++)
        if (!is_ignored(ENDING[i]))
            sigaddset(&set, ENDING[i]);
    pthread_sigmask(how, &set, NULL);
}

void signals_hold(void)
{
    mask_ending(SIG_BLOCK);
}

void signals_release(void)
{
    mask_ending(SIG_UNBLOCK);
}

bool signals_waiting(void)
{
    sigset_t waiting;
    sigpending(&waiting);
    for (int i = 0; i < COUNT_OF(ENDING); i++)
        if (sigismember(&waiting, ENDING[i]))
            return true;
    return false;
}

static atomic_llong interrupted_at; /* or 0 */

/* One press can arrive twice, when a wrapper such as `timeout` passes it on, so a quick repeat is ignored. */
static void note_interrupt(int number)
{
    if (!interrupted_at) {
        interrupted_at = steady_clock();
    } else if (steady_clock() - interrupted_at >= 1000) {
        signal(number, SIG_DFL);
        raise(number);
    }
}

void signals_catch_interrupt(void)
{
    sigaction(SIGINT, &(struct sigaction){.sa_handler = note_interrupt, .sa_flags = SA_RESTART}, NULL);
}

bool signals_interrupted(void)
{
    return interrupted_at;
}

static volatile sig_atomic_t caught;
static sigset_t deferred, usual_mask;

static void note_ending(int number)
{
    caught = number;
}

void signals_catch_endings(void)
{
    const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    sigemptyset(&deferred);
    sigaddset(&deferred, SIGWINCH);
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        sigaction(numbers[i], &(struct sigaction){.sa_handler = note_ending}, NULL);
        sigaddset(&deferred, numbers[i]);
    }
}

int signals_caught(void)
{
    return caught;
}

void signals_defer(void)
{
    pthread_sigmask(SIG_BLOCK, &deferred, &usual_mask);
}

void signals_resume(void)
{
    pthread_sigmask(SIG_SETMASK, &usual_mask, NULL);
}

bool signals_wait(bool for_keys, int descriptor, int milliseconds)
{
    struct pollfd watched[] = {{for_keys ? STDIN_FILENO : -1, POLLIN}, {descriptor, POLLIN}};
    struct timespec timeout = {milliseconds / 1000, milliseconds % 1000 * 1000000L};
    return ppoll(watched, 2, milliseconds < 0 ? NULL : &timeout, &usual_mask) > 0 && watched[0].revents;
}

static void on_stop(uv_signal_t *heard, int number)
{
    StopWatcher *watcher = heard->data;
    for (int i = 0; i < COUNT_OF(watcher->watchers); i++)
        uv_close((uv_handle_t *)&watcher->watchers[i], NULL);
    signal(SIGTERM, SIG_IGN);
    watcher->stop(watcher->owner, number);
}

void signals_watch_for_stop(StopWatcher *watcher, uv_loop_t *loop)
{
    for (int i = 0; i < COUNT_OF(watcher->watchers); i++) {
        uv_signal_init(loop, &watcher->watchers[i]);
        watcher->watchers[i].data = watcher;
        uv_signal_start(&watcher->watchers[i], on_stop, i == 0 ? SIGTERM : SIGINT);
    }
}

static void (*say_last_words)(void);

static void crash(int number)
{
    say_last_words(); /* not safe in general, but the process is lost anyway */
    raise(number);
}

void signals_before_crash(void (*last_words)(void))
{
    const int numbers[] = {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL};
    say_last_words = last_words;
    for (int i = 0; i < COUNT_OF(numbers); i++)
        sigaction(numbers[i], &(struct sigaction){.sa_handler = crash, .sa_flags = SA_RESETHAND}, NULL);
}

void signals_ignore_failed_writes(void)
{
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}
