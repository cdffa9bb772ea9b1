#include "term/session.h"

#include "base/memory.h"
#include "games/games.h"
#include "term/lobby.h"

#include <sodium.h>
#include <string.h>

void session_send(Session *session, const json_t *message)
{
    char *text = json_dumps(message, JSON_COMPACT);
    if (text)
        session->send(session, text, strlen(text));
    free(text);
}

RandomWord random_word(void)
{
    RandomWord word;
    unsigned char bytes[sizeof word.text / 2];
    randombytes_buf(bytes, sizeof bytes);
    sodium_bin2hex(word.text, sizeof word.text, bytes, sizeof bytes);
    return word;
}

void session_request(Session *session, json_t *message)
{
    if (!message) {
        console_say(session->console, "Not sent: not valid UTF-8.");
        return;
    }
    json_object_set_new(message, "id", json_string(random_word().text));
    json_object_set_new(message, "once", json_true());
    session->pending = message;
    session_send(session, message);
}

json_t *session_move_message(const Session *session, const char *move)
{
    int decision = int_at(json_object_get(session->state, "view"), "decision");
    return json_pack("{sssssi}", "type", "move", "move", move, "decision", decision);
}

static void ask_for_story(Session *session)
{
    json_t *tell =
        json_pack("{sssisi}", "type", "tell", "round", session->round, "from", session->moves_told);
    session->is_behind = session->is_telling;
    session->is_telling = true;
    if (!session->is_behind)
        session_send(session, tell);
    json_decref(tell);
}

/* Takes `table` over. */
static void show_table(Session *session, Text table)
{
    Console *console = session->console;
    const json_t *legal = json_object_get(json_object_get(session->state, "view"), "legal");
    console->legal.count = 0;
    for (size_t i = 0; i < json_array_size(legal) && i < MOST_LISTED_MOVES; i++) {
        const char *move = json_string_value(json_array_get(legal, i));
        snprintf(console->legal.moves[console->legal.count++], LISTED_MOVE_SIZE, "%s", move ? move : "");
    }
    Text next_step = {0};
    session->add_words(session, &table, &next_step);
    if (table.length)
        console_set_table(console, table.bytes);
    console_set_prompt(console, text_string(&next_step));
    text_free(&table);
    text_free(&next_step);
}

static void on_state(Session *session, json_t *state)
{
    const json_t *view = json_object_get(state, "view");
    const char *game = string_at(json_is_object(view) ? view : json_object_get(state, "room"), "game");
    json_decref(session->state);
    session->state = json_incref(state);
    session->console->game = game_find(GAMES, game, &(Error){0});
    if (json_is_object(view)) {
        ask_for_story(session);
        return;
    }
    Text people = {0};
    lobby_tell_people(state, &people);
    show_table(session, people);
}

static void on_told(Session *session, json_t *told)
{
    const char *story = string_at(told, "story");
    bool ends = *story && json_is_true(json_object_get(told, "over"));
    (ends ? console_tell_ending : console_tell)(session->console, story);
    Text table = {0};
    text_add(&table, string_at(told, "table"));
    show_table(session, table);
    session->round = int_at(told, "round");
    session->moves_told = int_at(told, "moves");
    session->is_telling = false;
    if (session->is_behind)
        ask_for_story(session);
}

static void on_ack(Session *session, json_t *answer)
{
    if (strcmp(string_at(answer, "id"), string_at(session->pending, "id")) != 0)
        return;
    json_decref(session->pending);
    session->pending = NULL;
}

static void on_error(Session *session, json_t *refusal)
{
    console_say_why(session->console, session->refused, string_at(refusal, "message"));
    session->is_telling = session->is_telling && *string_at(refusal, "id");
    on_ack(session, refusal);
}

static void on_chat(Session *session, json_t *line)
{
    const char *text = *string_at(line, "text") ? string_at(line, "text") : string_at(line, "phrase");
    console_say(session->console, "%s%s: \"%s\"", string_at(line, "name"),
                json_is_true(json_object_get(line, "gallery")) ? " (gallery)" : "", text);
}

static void on_hint(Session *session, json_t *hint)
{
    const char *move = string_at(hint, "move"), *idle = lobby_owes_ready(session->state) ? "ready" : "wait";
    console_say(session->console, "Hint: %s. %s", *move ? move : idle, string_at(hint, "text"));
}

void session_hear(Session *session, json_t *message)
{
    static const struct {
        const char *type;
        void (*handle)(Session *session, json_t *message);
    } handlers[] = {{"state", on_state}, {"told", on_told}, {"ack", on_ack},
                    {"error", on_error}, {"chat", on_chat}, {"hint", on_hint}};
    for (int i = 0; i < COUNT_OF(handlers); i++)
        if (strcmp(string_at(message, "type"), handlers[i].type) == 0)
            handlers[i].handle(session, message);
}

void session_free(Session *session)
{
    json_decref(session->state);
    json_decref(session->pending);
}
