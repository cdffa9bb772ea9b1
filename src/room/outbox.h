/* What waits to be sent until the change that it tells of is stored. */
#pragma once

#include "room/model.h"

/* Opens a message of this type, to which the caller adds keys. */
Text outgoing_begin(const char *type);
/* Both take such a message over and close it. */
void post(Room *room, Client *client, Text *out);
void post_before_state(Room *room, Client *client, Text *out);

/* A new {"code", "message"}, with the keys of `details` unless that is NULL. */
char *refusal_json(const Error *error, const Text *details);
/* The `ack` of a message or, with a refusal, its `error`. `json` is that message, or NULL. */
void post_reply(Room *room, Client *client, const json_t *json, const char *refusal);
void post_bye(Room *room, Client *client, const char *reason);
void post_note(Room *room, const char *event);

/* An `error` that does not wait. */
void client_refuse(const Room *room, const Client *client, const json_t *json, const Error *error);

/* Sends either those that go before the states, or the rest. */
void outbox_send(const Room *room, bool before_state);
void outbox_discard(Room *room);
