/* The venue of a browser's rooms. The host stores them, keeps their timers and carries their messages. */
#include "base/json_in.h"
#include "base/memory.h"
#include "games/games.h"
#include "service/codes.h"
#include "sheet/shipped.h"
#include "wasm/answers.h"
#include "wasm/exports.h"

#include <sodium/crypto_generichash_blake2b.h>
#include <string.h>

/* WASI's libc draws it from the host's crypto.getRandomValues. POSIX's headers leave it out. */
uint32_t arc4random_uniform(uint32_t bound);

static Venue venue;
static const char *stored_text; /* while a room goes back to it */

static int draw_from_system(UNUSED void *source, int bound)
{
    return (int)arc4random_uniform((uint32_t)bound);
}

/* A server's hash. Stored rooms hold it, so it can never change. */
static void hash_token(const char *token, uint8_t hash[TOKEN_HASH_SIZE])
{
    crypto_generichash_blake2b(hash, TOKEN_HASH_SIZE, (const unsigned char *)token, strlen(token), NULL, 0);
}

static void send_state(void *socket, const char *message, size_t length, UNUSED bool replaces)
{
    host_send(socket, message, length);
}

/* No room here expires or is erased. */
static void save(void *owner, const Save *wanted)
{
    for (int i = 0; i < wanted->game_count; i++)
        host_keep_game(owner, wanted->games[i].id, wanted->games[i].record);
    host_save(owner, wanted->kind != SAVE_APPEND, wanted->text, wanted->length);
}

static bool load(UNUSED void *owner, Text *text)
{
    text_add(text, stored_text);
    return text->length > 0;
}

static void note(UNUSED void *owner, UNUSED const char *event)
{
}

void wasm_start(int bot_delay)
{
    json_object_seed(arc4random_uniform(INT32_MAX) + 1);
    venue = (Venue){
        .games = GAMES,
        .deck = deck_shipped(),
        .chance = {draw_from_system},
        .bot_delay = bot_delay,
        .room_life = NEVER / 2,
        .hash = hash_token,
        .send = host_send,
        .send_state = send_state,
        .hang_up = host_hang_up,
        .save = save,
        .load = load,
        .ask = host_ask,
        .note = note,
    };
}

void *wasm_allocate(size_t size)
{
    return allocate(size);
}

void wasm_free(void *block)
{
    free(block);
}

static void answer_word(const char *word)
{
    host_answer(200, "text/plain", word, strlen(word));
}

void wasm_draw_code(void)
{
    answer_word(code_draw(code_length_for(0, CODE_LETTERS), CODE_LETTERS, venue.chance).text);
}

void wasm_read_code(const char *typed)
{
    answer_word(code_read(typed).text);
}

Room *wasm_open(void *owner, const char *code, const char *body, size_t length, double now)
{
    Error error;
    Text reply = {0};
    json_t *wanted = in_parse_object(body, length, &error);
    Room *room = wanted ? room_open(&venue, owner, code, wanted, (Millis)now, &reply, &error) : NULL;
    json_decref(wanted);
    if (room)
        wasm_answer_json(201, &reply);
    else
        wasm_refuse(strcmp(error.code, "needs_server") == 0 ? NOT_HERE : 400, &error);
    return room;
}

Room *wasm_restore(void *owner, const char *text, size_t length, double now)
{
    Error error;
    Room *room = room_restore(&venue, owner, text, length, (Millis)now, &error);
    if (!room) { /* not the cause, which may quote a hand */
        error_set(&error, "damaged_room", "what this browser holds of the room is damaged: open a new room");
        wasm_refuse(500, &error);
    }
    return room;
}

void wasm_free_room(Room *room)
{
    room_free(room);
}

Client *wasm_connect(Room *room, void *socket)
{
    Error error;
    Client *client = room_connect(room, socket, &error);
    if (!client)
        wasm_refuse(503, &error);
    return client;
}

void wasm_receive(Room *room, Client *client, const char *message, size_t length, double now)
{
    room_receive(room, client, message, length, (Millis)now);
}

void wasm_disconnect(Room *room, Client *client, double now)
{
    room_disconnect(room, client, (Millis)now);
}

void wasm_saved(Room *room, double now)
{
    room_saved(room, true, (Millis)now);
}

void wasm_not_saved(Room *room, const char *stored, double now)
{
    stored_text = stored;
    room_saved(room, false, (Millis)now);
    stored_text = NULL;
}

void wasm_think(Room *room, Question *question, double now)
{
    if (!room) {
        question_free(question);
        return;
    }
    question_think(question);
    room_answer(room, question, (Millis)now);
}

double wasm_next_wake(const Room *room)
{
    return (double)room_next_wake(room);
}

void wasm_wake(Room *room, double now)
{
    room_wake(room, (Millis)now);
}

bool wasm_is_closed(const Room *room)
{
    return room_is_closed(room);
}

void wasm_last_game(const Room *room)
{
    char id[GAME_ID_SIZE];
    answer_word(room_last_game(room, id) ? id : "");
}
