#include "room/outbox.h"

#include "base/json_out.h"

Text outgoing_begin(const char *type)
{
    Text out = {0};
    out_object(&out, NULL);
    out_string(&out, "type", type);
    return out;
}

void post(Room *room, Client *client, Text *out)
{
    out_object_end(out);
    ARRAY_ADD(room->outbox, ((Outgoing){client, *out}));
    *out = (Text){0};
}

void post_before_state(Room *room, Client *client, Text *out)
{
    post(room, client, out);
    ARRAY_LAST(room->outbox).before_state = true;
}

char *refusal_json(const Error *error, const Text *details)
{
    Text out = {0};
    out_object(&out, NULL);
    out_error(&out, error);
    if (details && details->length)
        out_json(&out, NULL, details->bytes);
    out_object_end(&out);
    return text_release(&out);
}

static Text reply_to(const json_t *json, const char *refusal)
{
    const char *id = json_string_value(json_object_get(json, "id"));
    Text reply = outgoing_begin(refusal ? "error" : "ack");
    if (id)
        out_string(&reply, "id", id);
    if (refusal)
        out_json(&reply, NULL, refusal + strlen("{"));
    else
        out_object_end(&reply);
    return reply;
}

void post_reply(Room *room, Client *client, const json_t *json, const char *refusal)
{
    ARRAY_ADD(room->outbox, ((Outgoing){client, reply_to(json, refusal)}));
}

void post_bye(Room *room, Client *client, const char *reason)
{
    client->role = (Role){ROLE_STRANGER};
    Text out = outgoing_begin("bye");
    out_string(&out, "reason", reason);
    post(room, client, &out);
}

void post_note(Room *room, const char *event)
{
    ARRAY_ADD(room->notes, event);
}

static void client_send(const Room *room, const Client *client, const Text *message)
{
    if (client->socket)
        room->venue->send(client->socket, message->bytes, message->length);
}

void client_refuse(const Room *room, const Client *client, const json_t *json, const Error *error)
{
    char *refusal = refusal_json(error, NULL);
    Text reply = reply_to(json, refusal);
    client_send(room, client, &reply);
    text_free(&reply);
    free(refusal);
}

void outbox_send(const Room *room, bool before_state)
{
    FOR_EACH (outgoing, room->outbox)
        if (outgoing.before_state == before_state)
            client_send(room, outgoing.client, &outgoing.text);
}

void outbox_discard(Room *room)
{
    FOR_EACH (outgoing, room->outbox)
        text_free(&outgoing.text);
    ARRAY_CLEAR(room->outbox);
    ARRAY_CLEAR(room->notes);
}
