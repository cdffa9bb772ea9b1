#include "room/messages/dispatch.h"

#include "base/json_in.h"
#include "base/words.h"
#include "room/answers.h"
#include "room/messages/message.h"
#include "room/outbox.h"
#include "room/people.h"

enum { ID_MOST_BYTES = 256, MOST_MESSAGE_TYPES = 64 };

static const MessageType *find_type(const Venue *venue, const json_t *json, Error *error)
{
    const MessageType *lists[] = {MOVES_MESSAGES,
                                  TALK_MESSAGES,
                                  JOINING_MESSAGES,
                                  HANDOVER_MESSAGES,
                                  HOSTING_MESSAGES,
                                  PASSING_MESSAGES,
                                  venue->classes ? venue->classes->messages : NULL,
                                  NULL};
    const char *name = NULL, *names[MOST_MESSAGE_TYPES + 1] = {0};
    if (!in_require(json, "type", error) || !in_string(json, "type", &name, error))
        return NULL;
    for (int i = 0, count = 0; lists[i]; i++)
        for (const MessageType *type = lists[i]; type->name && count < MOST_MESSAGE_TYPES; type++) {
            if (strcmp(name, type->name) == 0)
                return type;
            names[count++] = type->name;
        }
    error_set_unknown(error, "unknown_type", "message type", name, names);
    return NULL;
}

static bool check_sender(const Message *message, Sender sender, Error *error)
{
    bool is_teacher = message->client->role.kind == ROLE_TEACHER;
    if (sender == FROM_ANYONE || (sender == FROM_MEMBER_OR_TEACHER && is_teacher))
        return true;
    if (sender == FROM_MEMBER || sender == FROM_MEMBER_OR_TEACHER)
        return message->person ||
               fail(error, "not_joined", "only someone at a table can do that: join first");
    if (sender == FROM_HOST && message->room->class)
        return fail(error, "not_for_class", "that can't be done in a class");
    if (sender == FROM_TEACHER && !message->room->class)
        return fail(error, "not_a_class", "this room is not a class");
    return message_check_leader(message, error);
}

static bool check_id(const json_t *json, Error *error)
{
    const char *id = "";
    return in_string(json, "id", &id, error) &&
           (strlen(id) <= ID_MOST_BYTES ||
            fail(error, "bad_value", "\"id\" can have at most %d bytes", ID_MOST_BYTES));
}

static bool handle(Message *message, const MessageType *type, Error *error)
{
    return type->handle ? type->handle(message, error) : message_on_tables(message, type->at_tables, error);
}

static bool carry_out_once(Message *message, const MessageType *type, Error *error)
{
    if (!in_require(message->json, "id", error))
        return false;
    IdDigest key = id_digest(json_string_value(json_object_get(message->json, "id")));
    if (message_was_answered(message, key))
        return !message->refusal;
    if (!room_can_save(message->room, error))
        return false;
    bool done = check_sender(message, type->sender, error) && handle(message, type, error);
    if (done || strcmp(error->code, "too_fast") != 0)
        message_keep_answer(message, key, done ? NULL : error);
    return done;
}

static bool carry_out(Message *message, Error *error)
{
    const MessageType *type = find_type(message->room->venue, message->json, error);
    bool once = false;
    if (!type || !check_id(message->json, error) || !in_bool(message->json, "once", &once, error))
        return false;
    if (once && !type->may_need_no_save && (message->person || message->client->role.kind == ROLE_TEACHER))
        return carry_out_once(message, type, error);
    return check_sender(message, type->sender, error) &&
           (type->may_need_no_save || room_can_save(message->room, error)) && handle(message, type, error);
}

void dispatch(Room *room, Client *client, const json_t *json)
{
    Message message = {room, client, client_person(room, client), .json = json};
    if (message.person)
        message.table = table_numbered(room, message.person->table);
    Error error;
    bool done = carry_out(&message, &error);
    char *refusal = done || message.refusal ? NULL : refusal_json(&error, &message.details);
    if (!done || json_object_get(json, "id"))
        post_reply(room, client, json, refusal ? refusal : message.refusal);
    free(refusal);
    text_free(&message.details);
}
