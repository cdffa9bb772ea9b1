/* What the module offers to its host. Strings end in a NUL, also those that come with a length. The host gets
 * the memory for them here, and frees it after the call. Times are Millis, as numbers that JavaScript has. */
#pragma once

#include "wasm/host.h"

/* Once, before all else. */
EXPORTED(start) void wasm_start(int bot_delay);
/* Zeroed. */
EXPORTED(allocate) void *wasm_allocate(size_t size);
EXPORTED(free) void wasm_free(void *block);

/* Rooms: see room/room.h. A code comes as the answer's body. Where a room or a client is NULL, the answer
 * says why. */
EXPORTED(drawCode) void wasm_draw_code(void);
EXPORTED(readCode) void wasm_read_code(const char *typed);
/* The answer is to be passed on once the first save has succeeded. */
EXPORTED(open) Room *wasm_open(void *owner, const char *code, const char *body, size_t length, double now);
EXPORTED(restore) Room *wasm_restore(void *owner, const char *text, size_t length, double now);
EXPORTED(freeRoom) void wasm_free_room(Room *room);
EXPORTED(connect) Client *wasm_connect(Room *room, void *socket);
EXPORTED(receive)
void wasm_receive(Room *room, Client *client, const char *message, size_t length, double now);
EXPORTED(disconnect) void wasm_disconnect(Room *room, Client *client, double now);
EXPORTED(saved) void wasm_saved(Room *room, double now);
/* `stored` is what the room must go back to: empty if it can't be read. */
EXPORTED(notSaved) void wasm_not_saved(Room *room, const char *stored, double now);
/* With no room, it only frees the question. */
EXPORTED(think) void wasm_think(Room *room, Question *question, double now);
EXPORTED(nextWake) double wasm_next_wake(const Room *room);
EXPORTED(wake) void wasm_wake(Room *room, double now);
EXPORTED(isClosed) bool wasm_is_closed(const Room *room);
/* The answer's body is the id of its latest finished game, or empty. */
EXPORTED(lastGame) void wasm_last_game(const Room *room);

/* Answers for the service at `path`; `query` and `input` are as in a Task. It does not answer, and returns
 * false, when the request is a sound one for a job. */
EXPORTED(serve)
bool wasm_serve(bool is_post, const char *path, const char *query, size_t query_length, const char *input,
                size_t length);
/* Does such a job, to its end. */
EXPORTED(runJob) void wasm_run_job(const char *path, const char *body, size_t length);

/* Plays the games of `divvy sim`, so that they can be compared with a native build's, and answers with the
 * record of the last. The request has "game", "players", "bots", "seed", "first" and "games", and may have
 * "options" and the name of a built-in "deck". */
EXPORTED(simulate) void wasm_simulate(const char *request, size_t length);
