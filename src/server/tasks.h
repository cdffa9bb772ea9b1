/* Requests that are too heavy for the loop. A few run at a time, on threads apart from the bots'; a few more
 * may wait, and the rest are refused at once. */
#pragma once

#include "server/routes.h"

/* A task that has waited for TASK_SECONDS is refused. */
enum { TASK_THREADS = 2, TASK_SECONDS = 20 };

typedef struct TaskJob TaskJob;

/* Each effort has threads and a queue of its own, so that what a table needs, such as its QR code or its
 * debrief, never waits behind long work. Light work has no limit for each minute, and EFFORT_NONE is answered
 * at once. */
void task_start(const Call *call, Work *work, Effort effort);

/* For quick work whose answer depends only on `input`, which is taken over, and on the query. All who ask for
 * the same within some seconds get one task's answer, and only the first is charged for it. */
void task_start_shared(const Call *call, Work *work, Text *input);
/* Forgets the shared answers that are old, or all. */
void tasks_tidy(Server *server, bool all);
