#include "cli/progress.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { BAR_WIDTH = 24 };
static const double SECONDS_BETWEEN_DRAWS = 0.1;
static const char WIPE_LINE[] = "\r\033[K";

static atomic_llong interrupted_at; /* milliseconds, or 0 */

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

/* One press can arrive twice, when a wrapper such as `timeout` passes it on, so a quick repeat is ignored. */
static void interrupt(int signal_number)
{
    long long milliseconds = (long long)(now() * 1000);
    if (!interrupted_at) {
        interrupted_at = milliseconds;
    } else if (milliseconds - interrupted_at >= 1000) {
        signal(signal_number, SIG_DFL);
        raise(signal_number);
    }
}

static bool can_redraw(void)
{
    const char *terminal = getenv("TERM");
    return isatty(STDERR_FILENO) && !(terminal && strcmp(terminal, "dumb") == 0);
}

Progress progress_start(uint64_t total, const char *unit)
{
    sigaction(SIGINT, &(struct sigaction){.sa_handler = interrupt, .sa_flags = SA_RESTART}, NULL);
    double started = now();
    return (Progress){.unit = unit,
                      .total = total,
                      .started = started,
                      .next_draw = started + SECONDS_BETWEEN_DRAWS,
                      .on_terminal = can_redraw()};
}

static void draw(const Progress *progress, double seconds)
{
    double share = (double)progress->done / (double)progress->total;
    char bar[BAR_WIDTH + 1] = {0};
    for (int at = 0; at < BAR_WIDTH; at++)
        bar[at] = at < (int)(share * BAR_WIDTH) ? '#' : '-';
    fprintf(stderr, "%s[%s] %3d%%  %.0f %s/s, %.0f s to go", WIPE_LINE, bar, (int)(share * 100),
            (double)progress->done / seconds, progress->unit, seconds * (1 - share) / share);
}

bool progress_proceed(void *context, uint64_t more)
{
    Progress *progress = context;
    progress->done += more;
    if (progress->on_terminal && progress->done && now() >= progress->next_draw) {
        draw(progress, now() - progress->started);
        progress->next_draw = now() + SECONDS_BETWEEN_DRAWS;
    }
    return !interrupted_at;
}

bool progress_end(Progress *progress)
{
    if (progress->on_terminal)
        fputs(WIPE_LINE, stderr);
    return interrupted_at && progress->done < progress->total;
}
