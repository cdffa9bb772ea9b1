/* One line for each event, on standard error: "2026-01-31T20:15:00Z game_started room=KQTX".
 * Never give it a token, a name or a move. A log that nobody reads loses lines rather than stop the games. */
#pragma once

#include "base/text.h"

#include <uv.h>

typedef struct {
    Text unwritten;
    int lost_lines;
    uv_timer_t timer;
} Log;

void log_open(Log *log, uv_loop_t *loop);
PRINTF_LIKE(2) void log_event(Log *log, const char *format, ...);
void log_close(Log *log);
