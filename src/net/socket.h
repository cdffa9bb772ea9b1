/* The server's end of a WebSocket. It is valid from the `opened` hook until the `closed` hook returns. No
 * function here calls a hook: a socket that is closed or dropped says so on a later turn of the loop. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct Connection Socket;

enum {
    CLOSE_NORMAL = 1000,
    CLOSE_NOT_TEXT = 1003,
    CLOSE_REFUSED = 1008,
    CLOSE_TOO_LARGE = 1009,
    CLOSE_RESTARTING = 1012,
    CLOSE_TRY_LATER = 1013,
};

/* Sends at once when it can, and else queues a copy. A reader whose queue outgrows the limit is dropped. */
void socket_send(Socket *socket, const char *text, size_t length);
/* The same for a message that a later one may outdate. If it `replaces` the last of these, and that one is
 * still queued, it takes that one's place: so whatever was sent after the old one still follows the new. */
void socket_send_state(Socket *socket, const char *text, size_t length, bool replaces);

/* Closes once the queue has been sent, and hears no more. `reason` is a short string constant. */
void socket_close(Socket *socket, int code, const char *reason);
