/* Which message goes where, and who may send it. */
#include "base/json_in.h"
#include "base/json_out.h"
#include "base/memory.h"
#include "base/words.h"
#include "room/inside.h"

#include <limits.h>
#include <string.h>

enum { ID_MOST_BYTES = 256 };

typedef enum { ANYONE, MEMBER, MEMBER_OR_TEACHER, HOST_OR_TEACHER, HOST, TEACHER } Sender;

typedef struct {
    const char *type;
    bool (*handle)(Request *request, Error *error);
    Sender sender;
    bool may_need_no_save; /* it calls room_can_save itself before any change, and is safe to repeat */
} Message;

static const Message MESSAGES[] = {
    {"move", on_move, MEMBER, .may_need_no_save = true},
    {"join", on_join, ANYONE, .may_need_no_save = true},
    {"watch", on_watch, ANYONE, .may_need_no_save = true},
    {"tell", on_tell, ANYONE, .may_need_no_save = true},
    {"hint", on_hint, MEMBER, .may_need_no_save = true},
    {"intend", on_intend, MEMBER, .may_need_no_save = true},
    {"ask_seat", on_ask_seat, ANYONE, .may_need_no_save = true},
    {"ready", on_ready, MEMBER},
    {"chat", on_chat, MEMBER},
    {"leave", on_leave, MEMBER},
    {"observe", on_observe, MEMBER_OR_TEACHER},
    {"sit_out", on_sit_out, MEMBER_OR_TEACHER},
    {"stand_in", on_stand_in, MEMBER_OR_TEACHER},
    {"add_bot", on_add_bot, HOST_OR_TEACHER},
    {"start", on_start, HOST_OR_TEACHER},
    {"settings", on_settings, HOST_OR_TEACHER},
    {"pause", on_pause, HOST_OR_TEACHER},
    {"end", on_end, HOST_OR_TEACHER},
    {"lobby", on_lobby, HOST_OR_TEACHER},
    {"remove", on_remove, HOST_OR_TEACHER},
    {"hand_over", on_hand_over, HOST_OR_TEACHER},
    {"turn_down", on_turn_down, HOST_OR_TEACHER},
    {"setup", on_setup, HOST},
    {"order", on_order, HOST},
    {"host", on_host, HOST},
    {"tables", on_tables, TEACHER},
    {"assign", on_assign, TEACHER},
    {"rehearse", on_rehearse, TEACHER},
    {"export", on_export, TEACHER, .may_need_no_save = true},
    {"delete", on_delete, TEACHER},
};

static const Message *find_message(const json_t *json, Error *error)
{
    const char *type = NULL, *types[COUNT_OF(MESSAGES) + 1] = {0};
    if (!in_require(json, "type", error) || !in_string(json, "type", &type, error))
        return NULL;
    for (int i = 0; i < COUNT_OF(MESSAGES); i++) {
        if (strcmp(type, MESSAGES[i].type) == 0)
            return &MESSAGES[i];
        types[i] = MESSAGES[i].type;
    }
    error_set_unknown(error, "unknown_type", "message type", type, types);
    return NULL;
}

bool request_check_leader(const Request *request, Error *error)
{
    if (request->room->class)
        return request->client->role.kind == ROLE_TEACHER ||
               fail(error, "not_host", "only the teacher can do that");
    return (request->person && request->person->id == request->room->host) ||
           fail(error, "not_host", "only the host can do that");
}

static bool check_sender(const Request *request, Sender sender, Error *error)
{
    bool is_teacher = request->client->role.kind == ROLE_TEACHER;
    if (sender == ANYONE || (sender == MEMBER_OR_TEACHER && is_teacher))
        return true;
    if (sender == MEMBER || sender == MEMBER_OR_TEACHER)
        return request->person ||
               fail(error, "not_joined", "only someone at a table can do that: join first");
    if (sender == HOST && request->room->class)
        return fail(error, "not_for_class", "that can't be done in a class");
    if (sender == TEACHER && !request->room->class)
        return fail(error, "not_a_class", "this room is not a class");
    return request_check_leader(request, error);
}

static bool check_id(const json_t *json, Error *error)
{
    const char *id = "";
    return in_string(json, "id", &id, error) &&
           (strlen(id) <= ID_MOST_BYTES ||
            fail(error, "bad_value", "\"id\" can have at most %d bytes", ID_MOST_BYTES));
}

/* NULL for a sender who has not joined, or has just left. */
static Answers *answers_of_sender(const Request *request)
{
    Person *person = client_person(request->room, request->client);
    if (person)
        return &person->answers;
    return request->client->role.kind == ROLE_TEACHER ? &request->room->class->answers : NULL;
}

bool request_was_answered(Request *request, MoveKey key)
{
    const Answers *answers = answers_of_sender(request);
    if (answers_was_played(answers, key))
        return true;
    request->refusal = answers_refusal(answers, key);
    return request->refusal;
}

void request_keep_answer(Request *request, MoveKey key, const Error *error)
{
    Answers *answers = answers_of_sender(request);
    if (!answers)
        return;
    char *refusal = error ? refusal_json(error, &request->details) : NULL;
    journal_answer(request->room, request->client->role.person, key, refusal);
    if (refusal)
        answers_add_refusal(answers, key, refusal);
    else
        answers_add_played(answers, key);
}

static bool carry_out_once(Request *request, const Message *message, Error *error)
{
    if (!in_require(request->json, "id", error))
        return false;
    MoveKey key = move_key(json_string_value(json_object_get(request->json, "id")));
    if (request_was_answered(request, key))
        return !request->refusal;
    if (!room_can_save(request->room, error))
        return false;
    bool done = check_sender(request, message->sender, error) && message->handle(request, error);
    if (done || strcmp(error->code, "too_fast") != 0)
        request_keep_answer(request, key, done ? NULL : error);
    return done;
}

static bool carry_out(Request *request, Error *error)
{
    const Message *message = find_message(request->json, error);
    bool once = false;
    if (!message || !check_id(request->json, error) || !in_bool(request->json, "once", &once, error))
        return false;
    if (once && !message->may_need_no_save && answers_of_sender(request))
        return carry_out_once(request, message, error);
    return check_sender(request, message->sender, error) &&
           (message->may_need_no_save || room_can_save(request->room, error)) &&
           message->handle(request, error);
}

Text reply_to(const json_t *message, const char *refusal)
{
    const char *id = json_string_value(json_object_get(message, "id"));
    Text reply = message_begin(refusal ? "error" : "ack");
    if (id)
        out_string(&reply, "id", id);
    message_end_with(&reply, refusal);
    return reply;
}

void message_handle(Room *room, Client *client, const json_t *message)
{
    Request request = {room, client, client_person(room, client), .json = message};
    if (request.person)
        request.table = table_numbered(room, request.person->table);
    Error error;
    bool done = carry_out(&request, &error);
    if (done && !json_object_get(message, "id"))
        return;
    char *refusal = done || request.refusal ? NULL : refusal_json(&error, &request.details);
    Text reply = reply_to(message, refusal ? refusal : request.refusal);
    post(room, client, &reply);
    free(refusal);
    text_free(&request.details);
}

bool room_can_save(const Room *room, Error *error)
{
    return !room->unwritable ||
           fail(error, "not_saved",
                "the server could not write to its disk, so nothing changed: try again soon");
}

bool request_switch(const Request *request, bool *on, Error *error)
{
    return in_require(request->json, "on", error) && in_bool(request->json, "on", on, error);
}

bool request_check_not_joined(const Request *request, Error *error)
{
    return !request->person ||
           fail(error, "already_joined", "you have joined already, as %s", request->person->name);
}

Person *request_person(const Request *request, Error *error)
{
    return request_person_at(request, "person", error);
}

Person *request_person_at(const Request *request, const char *key, Error *error)
{
    int id = 0;
    if (!in_require(request->json, key, error) || !in_int(request->json, key, 1, INT_MAX, &id, error))
        return NULL;
    Person *person = person_find(request->room, id);
    if (person && !person->gone)
        return person;
    error_set(error, "no_such_person", "there is no person %d in this room", id);
    return NULL;
}
