/* Work that takes a minute, which its client follows by asking how far it is. One job runs at a time, on a
 * thread that nothing else uses. See docs/editor.md for the limits. */
#pragma once

#include "server/routes.h"

typedef struct Job Job;

/* Answers with the job's state, or with the fault or the limit that is in the way. */
void job_start(const Call *call, const JobKind *kind);

/* The "*" of their routes is the job's id. */
Handler get_job, post_job_stop;

/* Forgets the finished jobs that nobody asks about. */
void jobs_tidy(Server *server);
void jobs_close(Server *server);
