#include "term/remote.h"

#include "base/json_in.h"
#include "base/memory.h"
#include "games/games.h"
#include "net/client.h"
#include "os/clock.h"
#include "term/link.h"
#include "term/lobby.h"

#include <sodium.h>
#include <string.h>

enum { FIRST_RETRY = 250, LAST_RETRY = 4000 };

typedef struct {
    Console *console;
    const Visit *visit;
    Link link;
    uv_loop_t loop;
    NetClient *client; /* NULL between tries */
    int64_t retry_at;
    int retry_after;
    bool joined;     /* on this connection */
    json_t *state;   /* the latest; NULL before the first */
    json_t *pending; /* a typed message with no answer yet: it is sent again, with its id, after a break */
    bool is_telling; /* a `tell` is out, */
    bool is_behind;  /* and the state has changed since */
    int round, moves_told;
    bool done, failed;
    Error *error;
} Remote;

static void send_json(const Remote *remote, const json_t *message)
{
    char *text = json_dumps(message, JSON_COMPACT);
    if (remote->client && text)
        net_client_send(remote->client, text, strlen(text));
    free(text);
}

static void send_new(const Remote *remote, json_t *message)
{
    send_json(remote, message);
    json_decref(message);
}

static void give_up(Remote *remote, const char *why)
{
    remote->done = remote->failed = true;
    error_set(remote->error, "room", "%s", why);
}

static void send_join(Remote *remote)
{
    json_t *join = remote->link.token.length
                       ? json_pack("{ssss}", "type", "join", "token", remote->link.token.bytes)
                   : remote->visit->name ? json_pack("{ssss}", "type", "join", "name", remote->visit->name)
                                         : json_pack("{ss}", "type", "watch");
    if (!join)
        give_up(remote, "a name or a token must be valid UTF-8");
    send_new(remote, join);
}

/* From the server */

static void ask_for_story(Remote *remote)
{
    remote->is_behind = remote->is_telling;
    if (!remote->is_telling)
        send_new(remote,
                 json_pack("{sssisi}", "type", "tell", "round", remote->round, "from", remote->moves_told));
    remote->is_telling = true;
}

static void show_moves(Remote *remote)
{
    Console *console = remote->console;
    const json_t *legal = json_object_get(json_object_get(remote->state, "view"), "legal");
    console->legal.count = 0;
    for (size_t i = 0; i < json_array_size(legal) && i < MOST_LISTED_MOVES; i++) {
        const char *move = json_string_value(json_array_get(legal, i));
        snprintf(console->legal.moves[console->legal.count++], LISTED_MOVE_SIZE, "%s", move ? move : "");
    }
    Text more = {0};
    lobby_tell_next_step(remote->state, &more);
    console_set_prompt(console, text_string(&more));
    text_free(&more);
}

static void on_state(Remote *remote, json_t *state)
{
    Console *console = remote->console;
    const json_t *room = json_object_get(state, "room");
    const json_t *view = json_object_get(state, "view");
    Error unknown;
    Text text = {0};
    if (!remote->joined) {
        console_say(console, remote->state ? "Connected again." : "Connected. Type help for help.");
        send_json(remote, remote->pending);
    }
    remote->joined = true;
    remote->retry_after = FIRST_RETRY;
    json_decref(remote->state);
    remote->state = json_incref(state);
    console->game = game_find(GAMES, string_at(json_is_object(view) ? view : room, "game"), &unknown);
    text_addf(&text, "%s, in room %s.", console->game ? console->game->title : "A game",
              string_at(room, "code"));
    if (int_at(state, "seat"))
        text_addf(&text, " You are in seat %d.", int_at(state, "seat"));
    console_set_title(console, text.bytes);
    if (json_is_object(view)) {
        ask_for_story(remote);
    } else {
        text_truncate(&text, 0);
        lobby_tell_people(state, &text);
        console_set_table(console, text.bytes);
        show_moves(remote);
    }
    text_free(&text);
}

static void on_told(Remote *remote, json_t *told)
{
    const char *story = string_at(told, "story");
    bool ends = *story && json_is_true(json_object_get(told, "over"));
    (ends ? console_tell_ending : console_tell)(remote->console, story);
    if (*string_at(told, "table"))
        console_set_table(remote->console, string_at(told, "table"));
    show_moves(remote);
    remote->round = int_at(told, "round");
    remote->moves_told = int_at(told, "moves");
    remote->is_telling = false;
    if (remote->is_behind)
        ask_for_story(remote);
}

static void on_welcome(Remote *remote, json_t *welcome)
{
    Error error;
    if (!link_keep_token(&remote->link, string_at(welcome, "token"), &error))
        console_say(remote->console, "Your seat will be lost if you quit: %s.", error.message);
}

static void on_ack(Remote *remote, json_t *answer)
{
    if (strcmp(string_at(answer, "id"), string_at(remote->pending, "id")) != 0)
        return;
    json_decref(remote->pending);
    remote->pending = NULL;
}

static void on_error(Remote *remote, json_t *refusal)
{
    const char *code = string_at(refusal, "code");
    if (remote->joined) {
        console_say_why(remote->console, "Refused", string_at(refusal, "message"));
        remote->is_telling = remote->is_telling && *string_at(refusal, "id");
        on_ack(remote, refusal);
    } else if (!remote->state && strcmp(code, "bad_token") == 0 && !remote->link.has_token) {
        text_truncate(&remote->link.token, 0); /* from an earlier room with this code */
        send_join(remote);
    } else {
        give_up(remote, string_at(refusal, "message"));
    }
}

static void on_chat(Remote *remote, json_t *line)
{
    const char *text = *string_at(line, "text") ? string_at(line, "text") : string_at(line, "phrase");
    console_say(remote->console, "%s%s: \"%s\"", string_at(line, "name"),
                json_is_true(json_object_get(line, "gallery")) ? " (gallery)" : "", text);
}

static void on_hint(Remote *remote, json_t *hint)
{
    const char *move = string_at(hint, "move");
    console_say(remote->console, "Hint: %s. %s", *move ? move : "wait", string_at(hint, "text"));
}

static void on_bye(Remote *remote, json_t *bye)
{
    remote->done = true;
    remote->failed = strcmp(string_at(bye, "reason"), "left") != 0;
    error_set(remote->error, "room", "you are no longer in the room: %s", string_at(bye, "reason"));
}

static void on_class(Remote *remote, json_t *overview)
{
    (void)overview;
    give_up(remote, "a whole class is shown only in a browser; a student can join it here by name");
}

static void on_message(void *self, const char *text, size_t length)
{
    static const struct {
        const char *type;
        void (*handle)(Remote *remote, json_t *message);
    } handlers[] = {{"state", on_state}, {"told", on_told},   {"welcome", on_welcome},
                    {"ack", on_ack},     {"error", on_error}, {"chat", on_chat},
                    {"hint", on_hint},   {"bye", on_bye},     {"class", on_class}};
    Error not_ours;
    json_t *message = in_parse_object(text, length, &not_ours);
    for (int i = 0; i < COUNT_OF(handlers); i++)
        if (strcmp(string_at(message, "type"), handlers[i].type) == 0)
            handlers[i].handle(self, message);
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
    if (!remote->state && !remote->done)
        give_up(remote, why->message);
    if (remote->joined && !remote->done)
        console_say(remote->console, "The connection is lost. Trying again...");
    net_client_close(remote->client);
    remote->client = NULL;
    remote->joined = remote->is_telling = false;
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
    /* Each typed line waits for the answer to the one before, so that a script keeps its order. While the
     * line is down the player is heard, and can quit. */
    bool is_answering = remote->joined && (remote->pending || remote->is_telling);
    return (Wait){
        .done = remote->done,
        .busy = !remote->state || is_answering,
        .fd = uv_backend_fd(&remote->loop),
        .timeout = remote->client ? uv_backend_timeout(&remote->loop) : FIRST_RETRY,
    };
}

/* From the player */

/* Takes the message over. */
static void request(Remote *remote, json_t *message)
{
    unsigned char random[8];
    char id[2 * sizeof random + 1];
    if (!message || !remote->joined) {
        console_say(remote->console, "Not sent: %s.",
                    message ? "there is no connection yet" : "not valid UTF-8");
        json_decref(message);
        return;
    }
    randombytes_buf(random, sizeof random);
    json_object_set_new(message, "id", json_string(sodium_bin2hex(id, sizeof id, random, sizeof random)));
    remote->pending = message;
    send_json(remote, message);
}

static void move(void *self, const char *text)
{
    Remote *remote = self;
    int decision = int_at(json_object_get(remote->state, "view"), "decision");
    if (*text)
        request(remote, json_pack("{sssssi}", "type", "move", "move", text, "decision", decision));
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
    Remote remote = {console, visit, .retry_after = FIRST_RETRY, .error = error};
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
    json_decref(remote.state);
    json_decref(remote.pending);
    link_free(&remote.link);
    return !remote.failed;
}
