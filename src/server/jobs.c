#include "server/jobs.h"

#include "base/json_out.h"
#include "base/memory.h"
#include "server/rate.h"
#include "server/state.h"

#include <sodium.h>
#include <string.h>

enum {
    MOST_JOBS = 6, /* running and waiting */
    ID_BYTES = 16,
    MOST_RUNNING = 2 * A_MINUTE,
    MOST_SILENCE = 10 * A_SECOND,
    KEPT_UNASKED = 2 * A_MINUTE,
};

struct Job {
    PoolJob pool_job;
    const JobKind *kind;
    void *input;
    char id[1 + 2 * ID_BYTES + 1]; /* it starts like a room's code, so that a proxy finds its server */
    bool finished;
    LIST_ENTRY(Job) link;

    /* The worker's, until it has finished. */
    bool succeeded;
    Text result;
    Error error;

    /* Shared with it. Times are by the steady clock. */
    _Atomic Millis asked_at, started_at;
    _Atomic int percent;
    _Atomic bool stopped;
};

/* False once it was stopped, its client has gone, or time is up. */
static bool proceed(void *context, int percent_done)
{
    Job *job = context;
    Millis now = steady_clock();
    job->percent = percent_done;
    if (now > job->asked_at + MOST_SILENCE || now > job->started_at + MOST_RUNNING)
        job->stopped = true;
    return !job->stopped;
}

static void run(PoolJob *pool_job)
{
    Job *job = (Job *)pool_job;
    job->started_at = steady_clock();
    job->succeeded =
        job->kind->work(job->input, (Follower){proceed, .context = job}, &job->result, &job->error);
}

static void finish(PoolJob *pool_job, bool worked)
{
    (void)worked; /* if not, the server is closing */
    Job *job = (Job *)pool_job;
    job->kind->release(job->input);
    job->finished = true;
}

static void answer(Job *job, Request *request)
{
    job->asked_at = steady_clock();
    if (job->finished && !job->succeeded) {
        request_refuse(request, 400, &job->error);
        return;
    }
    Text json = {0};
    out_object(&json, NULL);
    out_string(&json, "id", job->id);
    out_string(&json, "state", job->finished ? "done" : job->started_at ? "running" : "waiting");
    out_int(&json, "percent", job->percent);
    out_bool(&json, "stopped", job->stopped);
    out_json(&json, "result", job->finished ? job->result.bytes : "null");
    out_object_end(&json);
    answer_json(request, 200, &json);
}

/* Returns 0, or an HTTP status and the error. */
static int check_limits(const Call *call, Error *error)
{
    Server *server = call->server;
    Address client = site_client(&server->site, call->request);
    if (!server->stopping && server->job_pool.unfinished < MOST_JOBS)
        return visitor_may_start_task(server, client, error) ? 0 : 429;
    visitor_hit_limit(server, client, "jobs");
    error_set(error, "busy", "the server is busy with %d such jobs: try again in a minute", MOST_JOBS);
    return 503;
}

void job_start(const Call *call, const JobKind *kind)
{
    Error error;
    void *input = kind->read(&call->request->body, &error);
    if (!input) {
        request_refuse(call->request, 400, &error);
        return;
    }
    int refusal = check_limits(call, &error);
    if (refusal) {
        kind->release(input);
        request_refuse(call->request, refusal, &error);
        return;
    }
    Job *job = allocate(sizeof *job);
    *job = (Job){{run, finish}, kind, input};
    unsigned char secret[ID_BYTES];
    randombytes_buf(secret, sizeof secret);
    job->id[0] = call->server->settings.code_letters[0];
    sodium_bin2hex(job->id + 1, sizeof job->id - 1, secret, sizeof secret);
    LIST_INSERT_HEAD(&call->server->jobs, job, link);
    answer(job, call->request);
    pool_submit(&call->server->job_pool, &job->pool_job);
}

static void follow(const Call *call, bool stop)
{
    Job *job = NULL;
    LIST_FOREACH (job, &call->server->jobs, link) {
        if (strcmp(job->id, call->part.text) != 0)
            continue;
        if (stop && !job->finished)
            job->stopped = true;
        answer(job, call->request);
        return;
    }
    Error error;
    error_set(&error, "no_such_job", "the server no longer knows this job: start it again");
    request_refuse(call->request, 404, &error);
}

void get_job(const Call *call)
{
    follow(call, false);
}

void post_job_stop(const Call *call)
{
    follow(call, true);
}

static void forget_unasked(Server *server, Millis since)
{
    for (Job *job = LIST_FIRST(&server->jobs), *next = NULL; job; job = next) {
        next = LIST_NEXT(job, link);
        if (!job->finished || job->asked_at > since)
            continue;
        LIST_REMOVE(job, link);
        text_free(&job->result);
        free(job);
    }
}

void jobs_tidy(Server *server)
{
    forget_unasked(server, steady_clock() - KEPT_UNASKED);
}

void jobs_close(Server *server)
{
    Job *job = NULL;
    LIST_FOREACH (job, &server->jobs, link)
        job->stopped = true;
    pool_close(&server->job_pool);
    forget_unasked(server, steady_clock());
}
