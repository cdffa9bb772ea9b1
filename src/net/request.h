/* One HTTP request and its answer. A connection carries one request, and closes after the answer. */
#pragma once

#include "base/text.h"
#include "net/address.h"

typedef enum { METHOD_OTHER, METHOD_GET, METHOD_POST } Method;

typedef enum {
    HEADER_ACCEPT,
    HEADER_ACCEPT_ENCODING,
    HEADER_FORWARDED_FOR,
    HEADER_HOST,
    HEADER_IF_NONE_MATCH,
    HEADER_ORIGIN,
    HEADER_COUNT,
} Header;

typedef struct Connection Connection;

/* It stays valid until it is answered, even if the client has gone, and any thread may read it. */
typedef struct {
    Method method; /* HEAD shows as GET, and its answer loses the body */
    Address peer;
    char *path;                  /* decoded, with no query */
    char *headers[HEADER_COUNT]; /* "" for one that is missing */
    Text query;                  /* "name=value", each ended by a NUL */
    Text body;

    /* For net/ alone. */
    Connection *connection;
    bool head_only;
    size_t promised_length;
    int seconds_reading;
} Request;

typedef struct {
    int status;
    const char *type;    /* Content-Type, or NULL with no body */
    const char *headers; /* more lines, each ended by \r\n; or NULL */
    const void *body;
    size_t length;
    const void *gzip; /* the same body compressed, for a client that takes it; or none */
    size_t gzip_length;
} Answer;

bool request_takes_gzip(const Request *request);
/* Empty if `plain` is too short to gain by it. It takes about a millisecond for 100 kB, on any thread. */
Text gzip_text(const Text *plain);

/* Copies the answer, sends it and frees the request. Every request gets exactly one, on the loop's thread. */
void request_answer(Request *request, const Answer *answer);

/* Answers {"error": {"code", "message"}}, or the bare message to a browser that asked for a page. */
void request_refuse(Request *request, int status, const Error *error);
/* `headers` are as in an Answer. Without them, a 429 or a 503 says to try again in two seconds. */
void request_refuse_with(Request *request, int status, const Error *error, const char *headers);
