#include "server/log.h"

#include "base/unicode.h"
#include "os/streams.h"

#include <stdarg.h>
#include <string.h>
#include <time.h>

enum { MOST_UNWRITTEN_BYTES = 256 * 1024, GATHERING_MILLISECONDS = 20, LINE_BYTES = 1024 };

static void write_what_fits(Text *text)
{
    size_t done = stderr_write_some(text->bytes, text->length);
    if (done) {
        memmove(text->bytes, text->bytes + done, text->length - done);
        text_truncate(text, text->length - done);
    }
}

static void flush(uv_timer_t *timer)
{
    Log *log = timer->data;
    write_what_fits(&log->unwritten);
    if (log->unwritten.length)
        return;
    uv_timer_stop(timer);
    if (log->lost_lines)
        log_event(log, "log_overflowed lost_lines=%d", log->lost_lines);
    log->lost_lines = 0;
}

void log_open(Log *log, uv_loop_t *loop)
{
    *log = (Log){.timer.data = log};
    uv_timer_init(loop, &log->timer);
}

void log_event(Log *log, const char *format, ...)
{
    if (log->unwritten.length > MOST_UNWRITTEN_BYTES) {
        log->lost_lines++;
        return;
    }
    char stamp[sizeof "2026-01-31T20:15:00Z"], raw[LINE_BYTES], line[LINE_BYTES];
    strftime(stamp, sizeof stamp, "%FT%TZ", gmtime_r(&(time_t){time(NULL)}, &(struct tm){0}));
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);
    unicode_copy_printable(line, sizeof line, raw);
    text_addf(&log->unwritten, "%s %s\n", stamp, line);
    if (!uv_is_active((uv_handle_t *)&log->timer))
        uv_timer_start(&log->timer, flush, GATHERING_MILLISECONDS, GATHERING_MILLISECONDS);
}

void log_close(Log *log)
{
    write_what_fits(&log->unwritten);
    text_free(&log->unwritten);
    uv_close((uv_handle_t *)&log->timer, NULL);
}
