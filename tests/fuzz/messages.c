/* Any messages to a room. The first line opens it. Each further line starts with a digit, the phone that
 * sends the rest, or with the letter of an event. Whatever is stored must come back. */
#include "base/json_in.h"
#include "base/words.h"
#include "support/stage.h"

#include <assert.h>
#include <string.h>

enum { PHONES = 10, MOST_LINES = 100 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

static void check_json(Phone *phone, const char *message)
{
    (void)phone;
    json_t *json = json_loads(message, JSON_REJECT_DUPLICATES, NULL);
    assert(json_is_string(json_object_get(json, "type")));
    json_decref(json);
}

static void restart(Stage *stage)
{
    Error error;
    if (!stage_restart(stage, SECONDS, &error))
        abort();
    for (int i = 0; i < PHONES; i++)
        if (*stage->phones[i].token)
            phone_send(&stage->phones[i], "{'type':'join','token':'%s'}", stage->phones[i].token);
}

static void act(Stage *stage, const char *line)
{
    if (*line >= '0' && *line <= '9')
        phone_send_bytes(&stage->phones[*line - '0'], line + 1, strlen(line + 1));
    else if (*line == 'w')
        stage_wait(stage, 7 * SECONDS);
    else if (*line == 'f')
        stage->disk_full = !stage->disk_full;
    else if (*line == 'h')
        phone_hang_up(&stage->phones[(uint8_t)line[1] % PHONES]);
    else if (*line == 'r')
        restart(stage);
    stage_settle(stage);
}

static bool open_room(Stage *stage, const char *request)
{
    Error error;
    json_t *json = in_parse_object(request, strlen(request), &error);
    bool is_json = json && !strchr(request, '\'');
    json_decref(json);
    return is_json && stage_open(stage, request, &error);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    Text text = {0};
    text_add_bytes(&text, bytes, length);
    text_add_char(&text, '\n');
    char *lines = text.bytes;
    Stage *stage = stage_make(1);
    stage->overhear = check_json;
    if (open_room(stage, word_cut(&lines, '\n'))) {
        for (int i = 0; i < PHONES; i++)
            phone_make(stage);
        memcpy(stage->phones[0].token, stage->teacher_token, sizeof stage->teacher_token);
        restart(stage);
        for (int i = 0; i < MOST_LINES && lines && !room_is_closed(stage->room); i++)
            act(stage, word_cut(&lines, '\n'));
        if (!room_is_closed(stage->room))
            restart(stage);
    }
    stage_free(stage);
    text_free(&text);
    return 0;
}
