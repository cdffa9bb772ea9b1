/* What the module asks of the page that holds it. web/src/engine/core.ts is the other side. */
#pragma once

#include "base/text.h"
#include "room/venue.h"

/* A native build only checks that these files compile. */
#ifdef __wasm__
#define IMPORTED(name) __attribute__((import_module("host"), import_name(#name)))
#define EXPORTED(name) __attribute__((export_name(#name)))
#else
#define IMPORTED(name)
#define EXPORTED(name)
#endif

/* The answer to the call in hand. */
IMPORTED(answer) void host_answer(int status, const char *type, const char *body, size_t length);

/* `socket` and `owner` are the host's own numbers. A save's games come before it. */
IMPORTED(send) void host_send(void *socket, const char *message, size_t length);
IMPORTED(hangUp) void host_hang_up(void *socket);
IMPORTED(keepGame) void host_keep_game(void *owner, const char *id, const char *record);
IMPORTED(save) void host_save(void *owner, bool replaces, const char *text, size_t length);
IMPORTED(ask) void host_ask(void *owner, Question *question);

/* How the job in hand is getting on. */
IMPORTED(progress) void host_progress(int percent_done);
IMPORTED(soFar) void host_so_far(const char *result);

/* Writes UTF-8 and gives its length, or -1 if the bytes are not of that encoding. */
IMPORTED(decode)
int host_decode(const char *encoding, const char *bytes, size_t length, char *utf8, size_t most);
