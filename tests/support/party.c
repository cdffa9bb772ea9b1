#include "support/party.h"

#include "base/memory.h"
#include "room/journal.h"
#include "room/people.h"

#include <stdio.h>
#include <string.h>

Stage *stage;
Phone *player[STAGE_MOST_PHONES];

static json_t *strings; /* that were handed to the test */
static size_t heard_before;
static int ids_made;

static const char *lasting(const char *string)
{
    strings = strings ? strings : json_array();
    json_t *copy = json_string(string);
    json_array_append_new(strings, copy);
    return json_string_value(copy);
}

int party_end(void **unused)
{
    (void)unused;
    if (stage)
        stage_free(stage);
    json_decref(strings);
    stage = NULL;
    strings = NULL;
    ids_made = 0;
    memset(player, 0, sizeof player);
    return 0;
}

void expect_answer(Phone *phone)
{
    heard_before = phone->heard.length;
}

const char *answer_to(Phone *phone)
{
    stage_settle(stage);
    const char *refusal = strstr(heard(phone) + heard_before, "{\"type\":\"error\"");
    if (!refusal)
        return "ok";
    json_t *json = json_loads(refusal, JSON_DISABLE_EOF_CHECK, NULL);
    const char *code = lasting(json_string_value(json_object_get(json, "code")));
    json_decref(json);
    return code;
}

const char *heard(const Phone *phone)
{
    return text_string(&phone->heard);
}

int count_of(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

const char *seen(const Phone *phone, const char *path, ...)
{
    char steps[128], *rest = NULL;
    va_list arguments;
    va_start(arguments, path);
    vsnprintf(steps, sizeof steps, path, arguments);
    va_end(arguments);
    json_t *state = json_loads(text_string(&phone->state), JSON_REJECT_DUPLICATES, NULL), *part = state;
    assert_non_null(state);
    for (const char *step = strtok_r(steps, ".", &rest); step; step = strtok_r(NULL, ".", &rest))
        part =
            json_is_array(part) ? json_array_get(part, strtoul(step, NULL, 10)) : json_object_get(part, step);
    char *json = json_dumps(part, JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(6));
    const char *value = lasting(json_is_string(part) ? json_string_value(part) : json ? json : "");
    free(json);
    json_decref(state);
    return value;
}

Phone *join(const char *name)
{
    Phone *phone = phone_make(stage);
    assert_done(say(phone, "{'type':'join','name':'%s'}", name));
    return phone;
}

Phone *spectator(void)
{
    Phone *phone = phone_make(stage);
    assert_done(say(phone, "{'type':'watch'}"));
    return phone;
}

void come_back(Phone *phone)
{
    assert_done(say(phone, "{'type':'join','token':'%s'}", phone->token));
}

void restart(Millis downtime)
{
    Error error;
    assert_ok(stage_restart(stage, downtime, &error), error);
    for (int i = 1; player[i]; i++)
        come_back(player[i]);
}

/* Undoes the draw for tables and seats, so that a scene can tell who is where. */
static void deal_out_in_order(Room *room)
{
    for (int id = room->stored.people_made; id > 0; id--) {
        person_find(room, id)->table = (id - 1) % room->stored.tables.count + 1;
        person_put_first(room, person_find(room, id));
    }
    room_touch(room);
    room_wake(room, stage->now);
    stage_settle(stage);
}

void gather(const char *request, int players)
{
    Error error;
    stage = stage ? stage : stage_make(1);
    assert_ok(stage_open(stage, request, &error), error);
    for (int i = 1; i <= players; i++) {
        char name[16];
        snprintf(name, sizeof name, "P%d", i);
        player[i] = join(name);
    }
    if (stage->room->class && players > 0)
        deal_out_in_order(stage->room);
}

const char *play(Phone *phone, const char *format, ...)
{
    char move[MOVE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(move, sizeof move, format, arguments);
    va_end(arguments);
    return say(phone, "{'type':'move','id':'m%d','move':'%s'}", ++ids_made, move);
}

const char *some_move(const Phone *phone)
{
    const char *first = seen(phone, "view.legal.0"), *second = seen(phone, "view.legal.1");
    return strstr(first, "gun") && *second ? second : first;
}

void start_cards(int players)
{
    gather("{'game':'cant-win'}", players);
    assert_done(say(player[1], "{'type':'start'}"));
    for (int i = 1; i <= players; i++)
        if (strstr(some_move(player[i]), "discard"))
            assert_done(play(player[i], "%s", some_move(player[i])));
    assert_seen(player[1], "view.phase", "pick");
}

void start_talks(int players, const char *options)
{
    char request[256];
    snprintf(request, sizeof request, "{'game':'robbery','options':%s}", options);
    gather(request, players);
    assert_done(say(player[1], "{'type':'start'}"));
    for (int i = 1; i <= players; i++)
        assert_done(say(player[i], "{'type':'ready'}"));
    assert_seen(player[1], "view.phase", "talks");
}

Seat holder_of(const char *slip)
{
    for (int i = 1; player[i]; i++)
        if (strcmp(seen(player[i], "view.weapon"), slip) == 0)
            return i;
    fail_msg("nobody drew %s", slip);
}

static void be_agreeable(Phone *phone)
{
    const char *phase = seen(phone, "view.phase"), *move = some_move(phone);
    if (!*move)
        return;
    if (strcmp(phase, "job_talk") == 0) {
        assert_done(say(phone, "{'type':'ready'}"));
    } else if (strcmp(phase, "talks") != 0) {
        assert_done(play(phone, "%s", move));
    } else if (*seen(phone, "view.offers.0")) {
        int best = 0;
        for (int i = 1; *seen(phone, "view.offers.%d", i); i++)
            if (count_of(seen(phone, "view.offers.%d.backers", i), ",") >=
                count_of(seen(phone, "view.offers.%d.backers", best), ","))
                best = i;
        play(phone, "back %s", seen(phone, "view.offers.%d.id", best));
    } else {
        Text offer = {0};
        for (Seat seat = 1; seat <= seen_number(phone, "view.players"); seat++)
            text_add(&offer, seat == seen_number(phone, "seat") ? " 1" : " 0");
        assert_done(play(phone, "offer%s", text_string(&offer)));
        text_free(&offer);
    }
}

void play_out(void)
{
    for (int round = 0; round < 500; round++) {
        if (strcmp(seen(player[1], "room.phase"), "over") == 0)
            return;
        for (int i = 1; player[i]; i++)
            if (player[i]->client)
                be_agreeable(player[i]);
        stage_wait(stage, 3 * SECONDS);
    }
    fail_msg("the game did not end");
}
