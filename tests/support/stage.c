#include "support/stage.h"

#include "base/memory.h"
#include "class/class.h"
#include "games/games.h"
#include "sheet/shipped.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void hash_token(const char *token, uint8_t hash[TOKEN_HASH_SIZE])
{
    Rng rng = {0};
    for (; *token; token++)
        rng.state = rng_next(&rng) ^ (uint8_t)*token;
    for (int i = 0; i < TOKEN_HASH_SIZE; i++)
        hash[i] = (uint8_t)rng_next(&rng);
}

static void deliver(void *socket, const char *message, size_t length)
{
    Phone *phone = socket;
    assert(phone->client && strlen(message) == length);
    (void)!sscanf(message, "{\"type\":\"welcome\",\"token\":\"%79[^\"]", phone->token);
    if (phone->stage->overhear) {
        phone->stage->overhear(phone, message);
    } else {
        text_add(&phone->heard, message);
        text_add_char(&phone->heard, '\n');
    }
    if (strstr(message, "{\"type\":\"state\"") == message ||
        strstr(message, "{\"type\":\"class\"") == message) {
        text_truncate(&phone->state, 0);
        text_add(&phone->state, message);
    }
}

static void deliver_state(void *socket, const char *message, size_t length, bool replaces)
{
    (void)replaces;
    deliver(socket, message, length);
}

static void turn_out(void *socket)
{
    ((Phone *)socket)->turned_out = true;
}

static void begin_save(void *owner, const Save *save)
{
    Stage *stage = owner;
    assert(!stage->save);
    stage->save = save;
}

static bool load_stored(void *owner, Text *text)
{
    const Stage *stage = owner;
    text_add_bytes(text, stage->stored.bytes, stage->stored.length);
    return !stage->disk_unreadable;
}

static bool load_game(void *owner, const char *id, Text *record)
{
    const char *kept = json_string_value(json_object_get(((Stage *)owner)->games, id));
    text_add(record, kept ? kept : "");
    return kept;
}

static void keep_question(void *owner, Question *question)
{
    Stage *stage = owner;
    assert(stage->question_count < STAGE_MOST_QUESTIONS);
    stage->questions[stage->question_count++] = question;
}

static void keep_note(void *owner, const char *event)
{
    text_addf(&((Stage *)owner)->notes, "%s\n", event);
}

Stage *stage_make(uint64_t seed)
{
    Stage *stage = allocate(sizeof *stage);
    stage->rng = rng_seeded(seed, 0);
    stage->now = INT64_C(1700000000000);
    stage->games = json_object();
    stage->venue = (Venue){
        .games = GAMES,
        .classes = &CLASS_HOOKS,
        .deck = deck_shipped(),
        .chance = chance_from_rng(&stage->rng),
        .bot_delay = SECONDS,
        .room_life = (Millis)24 * 60 * MINUTES,
        .class_life = (Millis)30 * 24 * 60 * MINUTES,
        .hash = hash_token,
        .send = deliver,
        .send_state = deliver_state,
        .hang_up = turn_out,
        .save = begin_save,
        .load = load_stored,
        .load_game = load_game,
        .ask = keep_question,
        .note = keep_note,
    };
    return stage;
}

static void lose_room(Stage *stage)
{
    room_free(stage->room);
    stage->room = NULL;
    stage->save = NULL;
    while (stage->question_count > 0)
        question_free(stage->questions[--stage->question_count]);
    for (int i = 0; i < stage->phone_count; i++)
        stage->phones[i].client = NULL;
}

void stage_free(Stage *stage)
{
    lose_room(stage);
    for (int i = 0; i < stage->phone_count; i++) {
        text_free(&stage->phones[i].heard);
        text_free(&stage->phones[i].state);
    }
    deck_release(stage->venue.deck);
    json_decref(stage->games);
    text_free(&stage->stored);
    text_free(&stage->notes);
    free(stage);
}

static char *with_double_quotes(char *json)
{
    for (char *quote = json; (quote = strchr(quote, '\''));)
        *quote = '"';
    return json;
}

bool stage_open(Stage *stage, const char *request, Error *error)
{
    char *text = with_double_quotes(copy_string(request));
    json_t *json = json_loads(text, 0, NULL);
    assert(json);
    Text reply = {0};
    stage->room = room_open(&stage->venue, stage, "KQTX", json, stage->now, &reply, error);
    (void)!sscanf(text_string(&reply), "{\"code\":\"KQTX\",\"token\":\"%63[^\"]", stage->teacher_token);
    text_free(&reply);
    json_decref(json);
    free(text);
    stage_settle(stage);
    return stage->room;
}

void stage_write(Stage *stage)
{
    const Save *save = stage->save;
    if (save->kind != SAVE_APPEND)
        text_truncate(&stage->stored, 0);
    if (save->kind == SAVE_ERASE)
        json_object_clear(stage->games);
    text_add_bytes(&stage->stored, save->text, save->length);
    for (int i = 0; i < save->game_count; i++)
        json_object_set_new(stage->games, save->games[i].id, json_string(save->games[i].record));
}

void stage_end_save(Stage *stage)
{
    if (!stage->disk_full)
        stage_write(stage);
    stage->save = NULL;
    room_saved(stage->room, !stage->disk_full, stage->now);
}

void stage_answer_question(Stage *stage)
{
    Question *question = stage->questions[--stage->question_count];
    question_think(question);
    room_answer(stage->room, question, stage->now);
}

void stage_settle(Stage *stage)
{
    while (stage->save || stage->question_count > 0)
        (stage->save ? stage_end_save : stage_answer_question)(stage);
}

void stage_wait(Stage *stage, Millis time)
{
    Millis end = stage->now + time;
    stage_settle(stage);
    for (Millis wake; (wake = room_next_wake(stage->room)) <= end;) {
        stage->now = wake > stage->now ? wake : stage->now;
        room_wake(stage->room, stage->now);
        /* Or a server would spin. */
        assert(stage->save || stage->question_count > 0 || room_next_wake(stage->room) > stage->now);
        stage_settle(stage);
    }
    stage->now = end;
}

bool stage_restart(Stage *stage, Millis downtime, Error *error)
{
    lose_room(stage);
    stage->now += downtime;
    stage->room =
        room_restore(&stage->venue, stage, stage->stored.bytes, stage->stored.length, stage->now, error);
    return stage->room;
}

Phone *phone_make(Stage *stage)
{
    assert(stage->phone_count < STAGE_MOST_PHONES);
    stage->phones[stage->phone_count].stage = stage;
    return &stage->phones[stage->phone_count++];
}

void phone_send_bytes(Phone *phone, const char *message, size_t length)
{
    Error error;
    if (!phone->client)
        phone->client = room_connect(phone->stage->room, phone, &error);
    assert(phone->client);
    room_receive(phone->stage->room, phone->client, message, length, phone->stage->now);
}

void phone_send(Phone *phone, const char *format, ...)
{
    char message[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    phone_send_bytes(phone, with_double_quotes(message), strlen(message));
}

void phone_hang_up(Phone *phone)
{
    Client *client = phone->client;
    phone->client = NULL;
    if (client)
        room_disconnect(phone->stage->room, client, phone->stage->now);
}
