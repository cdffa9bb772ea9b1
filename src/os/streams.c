#include "os/streams.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <unistd.h>

bool stream_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

bool stdin_read(Text *text)
{
    char block[4096];
    ssize_t got = read(STDIN_FILENO, block, sizeof block);
    text_add_bytes(text, block, got > 0 ? (size_t)got : 0);
    return got > 0 || (got < 0 && (errno == EINTR || errno == EAGAIN));
}

/* A pipe that is ready takes PIPE_BUF bytes without blocking. */
size_t stderr_write_some(const char *bytes, size_t length)
{
    size_t done = 0;
    while (done < length && poll(&(struct pollfd){STDERR_FILENO, POLLOUT}, 1, 0) == 1) {
        size_t rest = length - done;
        ssize_t written = write(STDERR_FILENO, bytes + done, rest < PIPE_BUF ? rest : PIPE_BUF);
        done += written > 0 ? (size_t)written : rest;
    }
    return done;
}
