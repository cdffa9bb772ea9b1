#include "term/remote.h"

#include "base/json_in.h"
#include "net/client.h"
#include "os/clock.h"
#include "term/link.h"
#include "term/lobby.h"
#include "term/session.h"

#include <string.h>

enum { FIRST_RETRY = 250, LAST_RETRY = 4000 };

typedef struct {
    Session session; /* first, since its hooks get its address */
    const Visit *visit;
    Link link;
    uv_loop_t loop;
    NetClient *client; /* NULL between tries */
    int64_t retry_at;
    int retry_after;
    bool joined; /* on this connection */
    bool done, failed;
    Error *error;
} Remote;

static void send_to_server(Session *session, const char *message, size_t length)
{
    const Remote *remote = (Remote *)session;
    if (remote->client)
        net_client_send(remote->client, message, length);
}

static void add_words(Session *session, Text *table, Text *next_step)
{
    (void)table;
    lobby_tell_next_step(session->state, next_step);
}

static void give_up(Remote *remote, const char *why)
{
    remote->done = remote->failed = true;
    error_set(remote->error, "room", "%s", why);
}

/* The key is kept before it is sent, so that a lost answer loses no seat. A failure shows at the welcome. */
static json_t *join_anew(Remote *remote)
{
    RandomWord key = random_word();
    link_keep_token(&remote->link, key.text, &(Error){0});
    return json_pack("{ssssss}", "type", "join", "name", remote->visit->name, "key", key.text);
}

static void send_join(Remote *remote)
{
    json_t *join = remote->link.token.length
                       ? json_pack("{ssss}", "type", "join", "token", remote->link.token.bytes)
                   : remote->visit->name ? join_anew(remote)
                                         : json_pack("{ss}", "type", "watch");
    if (!join)
        give_up(remote, "a name or a token must be valid UTF-8");
    session_send(&remote->session, join);
    json_decref(join);
}

/* From the server */

static void on_state(Remote *remote, json_t *state)
{
    Session *session = &remote->session;
    Console *console = session->console;
    if (!remote->joined) {
        console_say(console, session->state ? "Connected again." : "Connected. Type help for help.");
        session_send(session, session->pending); /* with the same id */
    }
    remote->joined = true;
    remote->retry_after = FIRST_RETRY;
    session_hear(session, state);
    Text title = {0};
    text_addf(&title, "%s, in room %s.", console->game ? console->game->title : "A game",
              string_at(json_object_get(state, "room"), "code"));
    if (int_at(state, "seat"))
        text_addf(&title, " You are in seat %d.", int_at(state, "seat"));
    console_set_title(console, title.bytes);
    text_free(&title);
}

static void on_welcome(Remote *remote, json_t *welcome)
{
    Error error;
    if (!link_keep_token(&remote->link, string_at(welcome, "token"), &error))
        console_say(remote->session.console, "Your seat will be lost if you quit: %s.", error.message);
}

static void on_join_refused(Remote *remote, json_t *refusal)
{
    bool is_old_token = strcmp(string_at(refusal, "code"), "bad_token") == 0 && !remote->link.has_token;
    if (is_old_token && !remote->session.state) {
        text_truncate(&remote->link.token, 0); /* of an earlier room, or a key that was never taken */
        send_join(remote);
    } else {
        give_up(remote, string_at(refusal, "message"));
    }
}

static void on_bye(Remote *remote, json_t *bye)
{
    remote->done = true;
    remote->failed = strcmp(string_at(bye, "reason"), "left") != 0;
    error_set(remote->error, "room", "you are no longer in the room: %s", string_at(bye, "reason"));
}

static void on_message(void *self, const char *text, size_t length)
{
    Remote *remote = self;
    Error not_ours;
    json_t *message = in_parse_object(text, length, &not_ours);
    const char *type = string_at(message, "type");
    if (strcmp(type, "state") == 0)
        on_state(remote, message);
    else if (strcmp(type, "welcome") == 0)
        on_welcome(remote, message);
    else if (strcmp(type, "error") == 0 && !remote->joined)
        on_join_refused(remote, message);
    else if (strcmp(type, "bye") == 0)
        on_bye(remote, message);
    else if (strcmp(type, "class") == 0)
        give_up(remote, "a whole class is shown only in a browser; a student can join it here by name");
    else
        session_hear(&remote->session, message);
    json_decref(message);
}

/* The connection */

static void on_opened(void *self)
{
    send_join(self);
}

static void on_closed(void *self, const Error *why)
{
    Remote *remote = self;
    if (!remote->session.state && !remote->done)
        give_up(remote, why->message);
    if (remote->joined && !remote->done)
        console_say(remote->session.console, "The connection is lost. Trying again...");
    net_client_close(remote->client);
    remote->client = NULL;
    remote->joined = remote->session.is_telling = false;
    remote->retry_at = steady_clock() + remote->retry_after;
    remote->retry_after = remote->retry_after < LAST_RETRY ? 2 * remote->retry_after : LAST_RETRY;
}

static Wait advance(void *self)
{
    Remote *remote = self;
    if (!remote->client && steady_clock() >= remote->retry_at) {
        NetClientHooks hooks = {remote, on_opened, on_message, on_closed};
        remote->client = net_client_open(&remote->loop, remote->link.socket_url.bytes, &hooks, remote->error);
        remote->done = remote->failed = !remote->client;
    }
    uv_run(&remote->loop, UV_RUN_NOWAIT);
    /* While the line is down the player is heard, and can quit. */
    bool is_answering = remote->joined && session_awaits_answer(&remote->session);
    return (Wait){
        .done = remote->done,
        .busy = !remote->session.state || is_answering,
        .fd = uv_backend_fd(&remote->loop),
        .timeout = remote->client ? uv_backend_timeout(&remote->loop) : FIRST_RETRY,
    };
}

/* From the player */

/* Takes the message over. */
static void request(Remote *remote, json_t *message)
{
    if (remote->joined) {
        session_request(&remote->session, message);
        return;
    }
    console_say(remote->session.console, "Not sent: there is no connection yet.");
    json_decref(message);
}

static void move(void *self, const char *text)
{
    if (*text)
        request(self, session_move_message(self, text));
}

static void say(void *self, const char *text)
{
    request(self, json_pack("{ssss}", "type", "chat", "text", text));
}

static void add_bot(void *self, const char *level)
{
    request(self, json_pack("{ssss}", "type", "add_bot", "level", *level ? level : "normal"));
}

static void send_word(void *self, const char *type)
{
    request(self, json_pack("{ss}", "type", type));
}

static const Order ORDERS[] = {
    {"say", "say TEXT: talk to the table", say, .takes_text = true},
    {"ready", "ready: done talking before a draw", send_word},
    {"hint", "hint: a good move and why, when you are alone with bots", send_word},
    {"bot", "bot [easy|normal|strong]: as the host, add a bot", add_bot, .takes_text = true},
    {"start", "start: as the host, begin a game or a rematch", send_word},
    {"leave", "leave: give up your seat for good", send_word},
    {0},
};

bool remote_play(Console *console, const Visit *visit, int *stop_signal, Error *error)
{
    Remote remote = {
        {console, send_to_server, add_words, "Refused"}, visit, .retry_after = FIRST_RETRY, .error = error};
    remote.failed = !link_read(&remote.link, visit->url, visit->name, error);
    if (!remote.failed) {
        uv_loop_init(&remote.loop);
        console_set_title(console, "Connecting...");
        *stop_signal = console_run(console, &(Partner){&remote, ORDERS, move, advance});
        if (remote.client)
            net_client_close(remote.client);
        uv_run(&remote.loop, UV_RUN_DEFAULT);
        uv_loop_close(&remote.loop);
    }
    session_free(&remote.session);
    link_free(&remote.link);
    return !remote.failed;
}
