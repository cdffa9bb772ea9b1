/* The client's end of one WebSocket, over ws or wss, on the caller's libuv loop. To reconnect, close this
 * one and open another. The process must ignore SIGPIPE. */
#pragma once

#include "base/error.h"

#include <stddef.h>
#include <uv.h>

typedef struct NetClient NetClient;

/* Hooks run from the loop, never from inside a function of this header, and may call any of them. */
typedef struct {
    void *owner;
    void (*opened)(void *owner);
    /* The text ends in a NUL. */
    void (*message)(void *owner, const char *text, size_t length);
    /* The last hook, whether it ever opened or not. The code is "unreachable", "bad_certificate", "refused"
     * (an HTTP answer in place of a socket), "closed" (by the server, on purpose) or "lost" (worth another
     * try: a restart, a broken line, or no answer to pings). */
    void (*closed)(void *owner, const Error *why);
} NetClientHooks;

/* `url` is ws://, wss://, http:// or https://. Certificates are checked against the system's authorities,
 * or those in $SSL_CERT_FILE. NULL for a bad URL. */
NetClient *net_client_open(uv_loop_t *loop, const char *url, const NetClientHooks *hooks, Error *error);

/* What is sent before `opened` waits for it, and what is sent after `closed` is dropped. */
void net_client_send(NetClient *client, const char *text, size_t length);

/* For every client, also after `closed`. No hook runs after it. The memory goes as the loop runs on. */
void net_client_close(NetClient *client);
