#include "cli/progress.h"

#include "os/clock.h"
#include "os/signals.h"
#include "os/streams.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BAR_WIDTH = 24 };
static const double SECONDS_BETWEEN_DRAWS = 0.1;
static const char WIPE_LINE[] = "\r\033[K";

static double now(void)
{
    return (double)steady_clock() / 1000;
}

static bool can_redraw(void)
{
    const char *terminal = getenv("TERM");
    return stream_is_terminal(stderr) && !(terminal && strcmp(terminal, "dumb") == 0);
}

Progress progress_start(uint64_t total, const char *unit)
{
    signals_catch_interrupt();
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
    return !signals_interrupted();
}

bool progress_end(Progress *progress)
{
    if (progress->on_terminal)
        fputs(WIPE_LINE, stderr);
    return signals_interrupted() && progress->done < progress->total;
}
