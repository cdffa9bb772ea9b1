/* Work that takes a minute, which its client follows by asking how far it is. One job runs at a time, on a
 * thread that nothing else uses. See docs/editor.md for the limits. */
#pragma once

#include "server/routes.h"

typedef struct Job Job;

typedef struct {
    /* On the jobs' thread. Writes one JSON value, even when it was told to end early. */
    bool (*work)(Job *job, void *input, Text *result, Error *error);
    void (*release)(void *input);
} JobKind;

/* Takes the input over. Answers with the job's state, or with the limit that is in the way. */
void job_start(const Call *call, const JobKind *kind, void *input);

/* For the work to call often. False once it must end: it was stopped, its client has gone, or time is up. */
bool job_proceed(Job *job, int percent_done);

/* The "*" of their routes is the job's id. */
Handler get_job, post_job_stop;

/* Forgets the finished jobs that nobody asks about. */
void jobs_tidy(Server *server);
void jobs_close(Server *server);
