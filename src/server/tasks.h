/* Requests that are too heavy for the loop. A few run at a time, on threads apart from the bots'; a few more
 * may wait, and the rest are refused at once. */
#pragma once

#include "server/routes.h"

/* A task that has waited for TASK_SECONDS is refused. */
enum { TASK_THREADS = 2, TASK_SECONDS = 20 };

typedef struct TaskJob TaskJob;

typedef struct {
    const Request *request;
    Text input;        /* what task_start_shared was given */
    uint64_t deadline; /* by uv_hrtime */

    /* The answer, with the status 200. */
    const char *type; /* JSON unless it is changed */
    Text headers;     /* lines, each ended by \r\n */
    Text body;
} Task;

/* Runs on a pool's thread, so it may touch nothing but its task. False answers 400 with the error. */
typedef bool Work(Task *task, Error *error);

void task_start(const Call *call, Work *work);

/* For work whose answer depends only on `input`, which is taken over, and on the query. All who ask for the
 * same within some seconds get one task's answer, and only the first is charged for it. */
void task_start_shared(const Call *call, Work *work, Text *input);
/* Forgets the shared answers that are old, or all. */
void tasks_tidy(Server *server, bool all);

/* For work that can take seconds. It has a thread and a queue of its own, so that what a table needs, such as
 * its QR code or its debrief, never waits behind it. */
void task_start_long(const Call *call, Work *work);

/* For a few milliseconds of work that is asked for as someone types. It has a thread of its own, so that it
 * never waits behind the others, and no limit for each minute. */
void task_start_light(const Call *call, Work *work);

/* A row of a table of routes, which ends in {0}. */
typedef struct {
    Method method;
    const char *pattern;
    Handler *handle;
    size_t most_body;
    Work *work; /* in place of `handle`: the whole request is a long task */
} Route;
