/* One message from a client while it is being answered, and what its handlers share. Each handler answers
 * the message of its name in docs/protocol.md; when it fails it has changed nothing. */
#pragma once

#include "room/model.h"

struct Message {
    Room *room;
    Client *client;
    Person *person; /* the sender, if a member */
    Table *table;   /* that person's */
    const json_t *json;
    const char *refusal; /* if set, it is sent in place of the Error */
    Text details;        /* keys to add to the Error */
};

typedef enum {
    FROM_ANYONE,
    FROM_MEMBER,
    FROM_MEMBER_OR_TEACHER,
    FROM_HOST_OR_TEACHER,
    FROM_HOST,
    FROM_TEACHER
} Sender;

typedef bool TableAction(Message *message, Table *table, Error *error);

struct MessageType {
    const char *name;
    bool (*handle)(Message *message, Error *error);
    Sender sender;
    bool may_need_no_save;  /* it calls room_can_save itself before any change, and is safe to repeat */
    TableAction *at_tables; /* in place of `handle`: see message_on_tables */
};

/* Each is in the file of its name, and ends in {0}. */
extern const MessageType MOVES_MESSAGES[], TALK_MESSAGES[], JOINING_MESSAGES[], HANDOVER_MESSAGES[],
    HOSTING_MESSAGES[], PASSING_MESSAGES[];

/* Fails while the inputs of a failed save are being answered. */
bool room_can_save(const Room *room, Error *error);
/* For the host or the teacher. */
bool message_check_leader(const Message *message, Error *error);
bool message_check_not_joined(const Message *message, Error *error);
/* The sender has a seat in a game that is running; the second also minds a pause, and takes a
 * device that moves for all. */
bool message_check_seated(const Message *message, Error *error);
bool message_check_may_act(const Message *message, Error *error);

/* The "on" of a switch. */
bool message_switch(const Message *message, bool *on, Error *error);
/* The person whose id is under `key`. */
Person *message_person(const Message *message, const char *key, Error *error);

/* The "table", or 0 for all. */
bool message_only_table(const Message *message, int *only, Error *error);
/* Acts on the tables that the message means. It succeeds if any of them does. */
bool message_on_tables(Message *message, TableAction *action, Error *error);

/* Whether the sender has had an answer to this id. If that was a refusal, it becomes the message's. */
bool message_was_answered(Message *message, IdDigest key);
/* Stores the answer to this id: the error, or with NULL an `ack`. */
void message_keep_answer(Message *message, IdDigest key, const Error *error);
