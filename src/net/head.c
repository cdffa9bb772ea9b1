/* libwebsockets answers a request line or an upgrade that it dislikes with a page of its own, or with
 * nothing, and tells us of neither. So we look at the head, and leave it in the kernel, before the library
 * gets the socket. */
#include "base/memory.h"
#include "base/words.h"
#include "net/connection.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

struct Head {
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

/* The line break before the empty line, or NULL while that has not come. */
static const char *end_of(const char *head)
{
    const char *at = strchr(head, '\n');
    while (at && at[1 + strspn(at + 1, "\r")] != '\n')
        at = strchr(at + 1, '\n');
    return at;
}

static bool is_known_protocol(const char *value)
{
    value += strspn(value, " \t");
    size_t length = strcspn(value, "\r\n");
    return (length == strlen("websocket") && strncasecmp(value, "websocket", length) == 0) ||
           (length == strlen("h2c") && strncasecmp(value, "h2c", length) == 0);
}

/* The same for as much of the head as has come. */
static int check_head(const char *head, size_t length, Error *error)
{
    if (!memchr(head, '\n', length)) {
        error_set(error, "too_large", "the head of a request can have at most %d KiB", HEAD_BYTES / 1024);
        return length == HEAD_BYTES ? 414 : 0;
    }
    const char *end = end_of(head), *upgrade = end ? word_find(head, "\nUpgrade:") : NULL;
    if (!upgrade || upgrade > end || is_known_protocol(upgrade + strlen("\nUpgrade:")))
        return check_line(head, error);
    error_set(error, "bad_request", "the header Upgrade can only ask for websocket");
    return 400;
}

static void on_closed(uv_handle_t *poll)
{
    Head *head = poll->data;
    head->connection->head = NULL;
    connection_leave(head->connection);
    free(head);
}

static void wake_at(int fd, int bytes)
{
    setsockopt(fd, SOL_SOCKET, SO_RCVLOWAT, &bytes, sizeof bytes);
}

/* Returns the descriptor. */
static int stop_waiting(Head *head)
{
    uv_close((uv_handle_t *)&head->poll, on_closed);
    if (head->bytes_seen)
        wake_at(head->fd, 1);
    return head->fd;
}

static void on_bytes(uv_poll_t *poll, int status, int events)
{
    (void)events;
    Head *head = poll->data;
    char bytes[HEAD_BYTES + 1];
    ssize_t length = recv(head->fd, bytes, HEAD_BYTES, MSG_PEEK);
    if (status == 0 && length < 0 && errno == EAGAIN)
        return;
    if (status != 0 || length <= head->bytes_seen) { /* the client has hung up */
        head_abandon(head);
        return;
    }
    bytes[length] = '\0';
    Error error;
    int refusal = check_head(bytes, length, &error);
    if (refusal) {
        reply_refuse_unread(head->connection, stop_waiting(head), bytes, refusal, &error);
    } else if (end_of(bytes) || length == HEAD_BYTES) {
        connection_adopt(head->connection, stop_waiting(head));
    } else {
        head->bytes_seen = (int)length;
        wake_at(head->fd, head->bytes_seen + 1);
    }
}

void head_await(Connection *connection, int fd)
{
    Head *head = connection->head = allocate(sizeof *head);
    *head = (Head){connection, .fd = fd};
    uv_poll_init_socket(connection->net->loop, &head->poll, fd);
    head->poll.data = head;
    uv_poll_start(&head->poll, UV_READABLE, on_bytes);
}

void head_on_second(Head *head)
{
    if (++head->seconds > PATIENCE_SECONDS)
        head_abandon(head);
}

void head_abandon(Head *head)
{
    if (!uv_is_closing((uv_handle_t *)&head->poll))
        close(stop_waiting(head));
}
