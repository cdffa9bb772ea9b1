/* libwebsockets answers a request line that it dislikes with a page of its own, or with nothing, and tells us
 * of neither. So we look at that line, and leave it in the kernel, before the library gets the socket. */
#include "base/memory.h"
#include "net/connection.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

struct FirstLine {
    Connection *connection;
    uv_poll_t poll;
    int fd;
    int bytes_seen, seconds;
};

static bool starts_with_method(const char *line)
{
    static const char *const METHODS[] = {"GET ", "HEAD ", "POST ", "PUT ", "PATCH ", "DELETE ", "OPTIONS "};
    for (int i = 0; i < COUNT_OF(METHODS); i++)
        if (strncasecmp(line, METHODS[i], strlen(METHODS[i])) == 0)
            return true;
    return false;
}

static bool has_sound_escapes(const char *target)
{
    const char *end = target + strcspn(target, " \r\n");
    for (const char *at = target; at < end; at++)
        if (*at == '%' && (!isxdigit((uint8_t)at[1]) || !isxdigit((uint8_t)at[2]) || !strncmp(at, "%00", 3)))
            return false;
    return true;
}

/* Returns 0, or the status to refuse with. */
static int check_line(const char *line, Error *error)
{
    if (!starts_with_method(line)) {
        error_set(error, "bad_method", "this server takes GET, HEAD and POST");
        return 501;
    }
    const char *target = strchr(line, ' ') + 1;
    if (*target != '/')
        error_set(error, "bad_request", "the address must start with /");
    else if (!has_sound_escapes(target))
        error_set(error, "bad_request", "the address has a stray %%: write that sign as %%25");
    else
        return 0;
    return 400;
}

static void on_closed(uv_handle_t *poll)
{
    FirstLine *line = poll->data;
    line->connection->first_line = NULL;
    connection_leave(line->connection);
    free(line);
}

static void wake_at(int fd, int bytes)
{
    setsockopt(fd, SOL_SOCKET, SO_RCVLOWAT, &bytes, sizeof bytes);
}

/* Returns the descriptor. */
static int stop_waiting(FirstLine *line)
{
    uv_close((uv_handle_t *)&line->poll, on_closed);
    if (line->bytes_seen)
        wake_at(line->fd, 1);
    return line->fd;
}

static void on_bytes(uv_poll_t *poll, int status, int events)
{
    (void)events;
    FirstLine *line = poll->data;
    char head[HEAD_BYTES + 1];
    ssize_t length = recv(line->fd, head, HEAD_BYTES, MSG_PEEK);
    if (status == 0 && length < 0 && errno == EAGAIN)
        return;
    if (status != 0 || length <= line->bytes_seen) { /* the client has hung up */
        first_line_abandon(line);
        return;
    }
    head[length] = '\0';
    bool whole = memchr(head, '\n', length);
    if (!whole && length < HEAD_BYTES) {
        line->bytes_seen = (int)length;
        wake_at(line->fd, line->bytes_seen + 1);
        return;
    }
    Error error;
    error_set(&error, "too_large", "the head of a request can have at most %d KiB", HEAD_BYTES / 1024);
    int refusal = whole ? check_line(head, &error) : 414;
    if (refusal)
        reply_refuse_unread(line->connection, stop_waiting(line), head, refusal, &error);
    else
        connection_adopt(line->connection, stop_waiting(line));
}

void first_line_await(Connection *connection, int fd)
{
    FirstLine *line = connection->first_line = allocate(sizeof *line);
    *line = (FirstLine){connection, .fd = fd};
    uv_poll_init_socket(connection->net->loop, &line->poll, fd);
    line->poll.data = line;
    uv_poll_start(&line->poll, UV_READABLE, on_bytes);
}

void first_line_on_second(FirstLine *line)
{
    if (++line->seconds > PATIENCE_SECONDS)
        first_line_abandon(line);
}

void first_line_abandon(FirstLine *line)
{
    if (!uv_is_closing((uv_handle_t *)&line->poll))
        close(stop_waiting(line));
}
