/* Routes about rooms and their finished games. */
#include "base/json_in.h"
#include "base/json_out.h"
#include "server/state.h"
#include "server/tasks.h"

enum { SHORT_RECORD_BYTES = 32 * 1024 };

static void refuse(const Call *call, int status, const char *code, const char *message)
{
    Error error;
    error_set(&error, code, "%s", message);
    request_refuse(call->request, status, &error);
}

void post_room(const Call *call)
{
    Error error;
    json_t *wanted = in_parse_object(call->request->body.bytes, call->request->body.length, &error);
    if (wanted)
        rooms_create(call->server, call->request, wanted);
    else
        request_refuse(call->request, 400, &error);
    json_decref(wanted);
}

/* NULL once the request has been refused. */
static const Room *room_of(const Call *call)
{
    Error error;
    Hosted *hosted = NULL;
    int refusal = rooms_find(call->server, site_client(&call->server->site, call->request), call->part.text,
                             &hosted, &error);
    if (refusal)
        request_refuse(call->request, refusal, &error);
    return refusal ? NULL : hosted_room(hosted);
}

void get_room(const Call *call)
{
    const Room *room = room_of(call);
    if (!room)
        return;
    Text json = {0};
    out_object(&json, NULL);
    out_string(&json, "code", room_code(room));
    out_object_end(&json);
    answer_json(call->request, 200, &json);
}

void get_room_socket(const Call *call)
{
    if (room_of(call))
        refuse(call, 426, "not_a_websocket", "this address takes a WebSocket; a proxy must pass Upgrade on");
}

static void refuse_unreadable(const Call *call)
{
    refuse(call, 500, "store_damaged", "what is stored of this game can't be read");
}

static bool copy_input(Task *task, Error *error)
{
    (void)error;
    text_add_bytes(&task->body, task->input->bytes, task->input->length);
    return true;
}

/* Compressing a long one would hold up the loop. */
static void answer_record(const Call *call, Text *record)
{
    if (record->length > SHORT_RECORD_BYTES && request_takes_gzip(call->request))
        task_start_shared(call, copy_input, record);
    else
        answer_json(call->request, 200, record);
}

void get_room_record(const Call *call)
{
    const Room *room = room_of(call);
    if (!room)
        return;
    char id[GAME_ID_SIZE];
    Text record = {0};
    Stored stored =
        room_last_game(room, id) ? store_read_game(call->server->store, id, &record) : STORED_NOTHING;
    if (stored == STORED_FOUND)
        answer_record(call, &record);
    else if (stored == STORED_UNREADABLE)
        refuse_unreadable(call);
    else
        refuse(call, 404, "no_record", "no game has finished in this room");
}

bool kept_record_of(const Call *call, Text *record)
{
    Stored stored = store_read_game(call->server->store, call->part.text, record);
    if (stored == STORED_UNREADABLE)
        refuse_unreadable(call);
    else if (stored != STORED_FOUND)
        refuse(call, 404, "no_such_game", "no such game: the link is wrong, or the game is no longer kept");
    return stored == STORED_FOUND;
}

void get_game(const Call *call)
{
    Text record = {0};
    if (kept_record_of(call, &record))
        answer_record(call, &record);
}
