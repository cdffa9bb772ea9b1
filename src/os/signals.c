#include "os/signals.h"

#include "base/memory.h"

#include <signal.h>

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

void signals_ignore_failed_writes(void)
{
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}
