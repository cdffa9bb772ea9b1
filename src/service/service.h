/* The routes whose answer follows from the request alone, or from a finished game's record. They need no
 * socket and no database, so a server and a browser answer them by the same code. */
#pragma once

#include "base/text.h"

typedef struct {
    const Text *query; /* "name=value", decoded, each ended by a NUL */
    const Text *input; /* the request's body, or the record of a kept game */

    /* The answer, with the status 200. */
    const char *type; /* JSON unless it is changed */
    Text headers;     /* lines, each ended by \r\n */
    Text body;
} Task;

/* May run on any thread, so it touches nothing but its task. False answers 400 with the error. */
typedef bool Work(Task *task, Error *error);

/* Whoever waits for a job. */
typedef struct {
    /* Called often. False once the job must end. */
    bool (*proceed)(void *context, int percent_done);
    /* Or NULL. Hears what the result would be if the job were stopped now, whenever that changes. */
    void (*so_far)(void *context, const Text *result);
    void *context;
} Follower;

/* Work that takes a minute, which its client follows by asking how far it is. */
typedef struct {
    /* Quickly. NULL answers 400 with the error. */
    void *(*read)(const Text *body, Error *error);
    /* Writes one JSON value, even when it was told to end early. */
    bool (*work)(void *input, Follower follower, Text *result, Error *error);
    void (*release)(void *input);
} JobKind;

/* What a server must allow for. */
typedef enum {
    EFFORT_NONE,  /* microseconds, for JSON that is always the same */
    EFFORT_LIGHT, /* milliseconds, asked for as someone types */
    EFFORT_QUICK, /* a table waits for it */
    EFFORT_LONG,  /* may take seconds */
} Effort;

/* A row of a table, which ends in {0}. */
typedef struct {
    const char *pattern; /* a "*" stands for the id of a kept game, whose record is then the input */
    size_t most_body;    /* 0 for a GET */
    Work *work;
    Effort effort;
    const JobKind *job; /* in place of `work` */
} Service;

/* What the "*" of a pattern stood for. */
typedef struct {
    char text[64];
} PathPart;

/* "*" stands for one segment, and a slash at the end of the path is ignored. A long part is cut. */
bool path_matches(const char *path, const char *pattern, PathPart *part);

/* Reads ?name=N, and leaves `*value` alone without it. */
bool query_int(const Task *task, const char *name, int most, int *value, Error *error);
