#include "room/messages/message.h"

#include "base/json_in.h"
#include "room/answers.h"
#include "room/journal.h"
#include "room/outbox.h"
#include "room/people.h"
#include "room/table.h"

bool room_can_save(const Room *room, Error *error)
{
    return !room->unwritable ||
           fail(error, "not_saved",
                "the server could not write to its disk, so nothing changed: try again soon");
}

bool message_check_leader(const Message *message, Error *error)
{
    if (message->room->class)
        return message->client->role.kind == ROLE_TEACHER ||
               fail(error, "not_host", "only the teacher can do that");
    return (message->person && message->person->id == message->room->stored.host) ||
           fail(error, "not_host", "only the host can do that");
}

bool message_check_not_joined(const Message *message, Error *error)
{
    return !message->person ||
           fail(error, "already_joined", "you have joined already, as %s", message->person->name);
}

bool message_check_seated(const Message *message, Error *error)
{
    return table_check_playing(message->table, error) &&
           (message->person->seat || fail(error, "not_seated", "you have no seat in this game"));
}

bool message_check_may_act(const Message *message, Error *error)
{
    return (message->table->one_device ? table_check_playing(message->table, error)
                                       : message_check_seated(message, error)) &&
           (message->table->paused_at == NEVER || fail(error, "paused", "the game is paused"));
}

bool message_switch(const Message *message, bool *on, Error *error)
{
    return in_require(message->json, "on", error) && in_bool(message->json, "on", on, error);
}

Person *message_person(const Message *message, const char *key, Error *error)
{
    int id = 0;
    if (!in_require(message->json, key, error) || !in_int(message->json, key, 1, INT_MAX, &id, error))
        return NULL;
    Person *person = person_find(message->room, id);
    if (person && !person->gone)
        return person;
    error_set(error, "no_such_person", "there is no person %d in this room", id);
    return NULL;
}

bool message_only_table(const Message *message, int *only, Error *error)
{
    *only = 0;
    return in_int(message->json, "table", 1, message->room->stored.tables.count, only, error);
}

bool message_on_tables(Message *message, TableAction *action, Error *error)
{
    Room *room = message->room;
    int only = 0;
    if (!message_only_table(message, &only, error))
        return false;
    bool any = false;
    for (int number = 1; number <= room->stored.tables.count; number++)
        if (!only || number == only)
            any |= action(message, table_numbered(room, number), error);
    return any;
}

/* NULL for a sender who has not joined, or has just left. */
static Answers *answers_of_sender(const Message *message)
{
    const Role *role = &message->client->role;
    return role->kind == ROLE_MEMBER || role->kind == ROLE_TEACHER ? answers_of(message->room, role->person)
                                                                   : NULL;
}

bool message_was_answered(Message *message, IdDigest key)
{
    return answers_find(answers_of_sender(message), key, &message->refusal);
}

void message_keep_answer(Message *message, IdDigest key, const Error *error)
{
    Answers *answers = answers_of_sender(message);
    if (!answers)
        return;
    char *refusal = error ? refusal_json(error, &message->details) : NULL;
    journal_answer(message->room, message->client->role.person, key, refusal);
    answers_add(answers, key, refusal);
}
