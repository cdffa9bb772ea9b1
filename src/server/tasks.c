#include "server/tasks.h"

#include "base/memory.h"
#include "server/rate.h"
#include "server/state.h"

#include <stdio.h>
#include <string.h>

enum {
    MOST_QUICK_TASKS = 32, /* so that all the tables of a class can end at once */
    MOST_OTHER_TASKS = 16,
    LARGE_UPLOAD_BYTES = 32 * 1024,
    MOST_SHARED_TASKS = 40,
    SHARED_MILLISECONDS = 10 * A_SECOND,
};

struct TaskJob {
    PoolJob job;
    Task task;
    uint64_t deadline; /* by uv_hrtime */
    Server *server;
    Work *work;
    const Request *request; /* the one that it is for */
    Request **requests;     /* that wait for it; the first is `request` */
    int request_count;
    bool charged; /* to the first one's address */
    int status;
    Error error;
    Text gzip;

    /* Of a shared task. */
    bool shared;
    Text query, input;
    Millis finished_at;
    LIST_ENTRY(TaskJob) link;
};

static void run(PoolJob *job)
{
    TaskJob *self = (TaskJob *)job;
    Task *task = &self->task;
    if (uv_hrtime() > self->deadline)
        return;
    self->status = self->work(task, &self->error) ? 200 : 400;
    if (strcmp(task->type, "application/pdf") != 0 && (self->shared || request_takes_gzip(self->request)))
        self->gzip = gzip_text(&task->body);
}

static void answer(const TaskJob *self, Request *request)
{
    const Task *task = &self->task;
    if (self->status == 200) {
        request_answer(request, &(Answer){200, task->type, task->headers.bytes, task->body.bytes,
                                          task->body.length, self->gzip.bytes, self->gzip.length});
        return;
    }
    int per_minute = self->server->settings.limits.tasks_per_minute;
    char wait[sizeof "Retry-After: -2147483648\r\n"];
    snprintf(wait, sizeof wait, "Retry-After: %d\r\n", self->status == 429 ? 1 + 59 / per_minute : 1);
    request_refuse_with(request, self->status, &self->error, self->status == 400 ? NULL : wait);
}

static void job_free(TaskJob *self)
{
    if (self->shared)
        LIST_REMOVE(self, link);
    text_free(&self->input);
    text_free(&self->task.headers);
    text_free(&self->task.body);
    text_free(&self->gzip);
    text_free(&self->query);
    free(self->requests);
    free(self);
}

static void finish(PoolJob *job, bool worked)
{
    (void)worked;
    TaskJob *self = (TaskJob *)job;
    Server *server = self->server;
    server->had_large_upload |= self->request->body.length > LARGE_UPLOAD_BYTES;
    if (self->charged && self->status == 503)
        visitor_refund_task(server, site_client(&server->site, self->request));
    for (int i = 0; i < self->request_count; i++)
        answer(self, self->requests[i]);
    self->request_count = 0;
    self->finished_at = server_now(server);
    if (!self->shared || self->status != 200)
        job_free(self);
}

static void add_request(TaskJob *self, Request *request)
{
    self->requests = reallocate(self->requests, (self->request_count + 1) * sizeof(Request *));
    self->requests[self->request_count++] = request;
}

static TaskJob *job_for(const Call *call, Work *work)
{
    TaskJob *self = allocate(sizeof *self);
    *self = (TaskJob){
        .job = {run, finish},
        .task = {&call->request->query, &call->request->body, "application/json"},
        .deadline = uv_hrtime() + TASK_SECONDS * UINT64_C(1000000000),
        .request = call->request,
        .server = call->server,
        .work = work,
        .status = 503, /* until it has run */
    };
    error_set(&self->error, "busy", "the server is busy: try again in a moment");
    text_add(&self->task.headers, "Cache-Control: no-store\r\n");
    add_request(self, call->request);
    return self;
}

static void queue(TaskJob *self, Pool *pool, int most, bool charge)
{
    Server *server = self->server;
    Address client = site_client(&server->site, self->request);
    if (pool->unfinished >= most) {
        visitor_hit_limit(server, client, "tasks");
    } else if (charge && !visitor_may_start_task(server, client, &self->error)) {
        self->status = 429;
    } else {
        self->charged = charge;
        pool_submit(pool, &self->job);
        return;
    }
    finish(&self->job, false);
}

void task_start(const Call *call, Work *work, Effort effort)
{
    Server *server = call->server;
    TaskJob *self = job_for(call, work);
    switch (effort) {
    case EFFORT_NONE:
        run(&self->job);
        finish(&self->job, true);
        break;
    case EFFORT_LIGHT: queue(self, &server->light_task_pool, MOST_OTHER_TASKS, false); break;
    case EFFORT_QUICK: queue(self, &server->quick_task_pool, MOST_QUICK_TASKS, true); break;
    case EFFORT_LONG: queue(self, &server->long_task_pool, MOST_OTHER_TASKS, true); break;
    }
}

static bool same_text(const Text *one, const Text *other)
{
    return one->length == other->length && memcmp(text_string(one), text_string(other), one->length) == 0;
}

void task_start_shared(const Call *call, Work *work, Text *input)
{
    TaskJob *self = NULL;
    LIST_FOREACH (self, &call->server->shared_tasks, link) {
        if (self->work != work || !same_text(&self->query, &call->request->query) ||
            !same_text(&self->input, input))
            continue;
        text_free(input);
        if (self->request_count)
            add_request(self, call->request);
        else
            answer(self, call->request);
        return;
    }
    tasks_tidy(call->server, false);
    self = job_for(call, work);
    self->input = *input;
    self->task.input = &self->input;
    self->shared = true;
    text_add_bytes(&self->query, call->request->query.bytes, call->request->query.length);
    LIST_INSERT_HEAD(&call->server->shared_tasks, self, link);
    queue(self, &call->server->quick_task_pool, MOST_QUICK_TASKS, true);
}

void tasks_tidy(Server *server, bool all)
{
    int newer = 0;
    for (TaskJob *self = LIST_FIRST(&server->shared_tasks), *next = NULL; self; self = next, newer++) {
        next = LIST_NEXT(self, link);
        bool stale =
            newer >= MOST_SHARED_TASKS || server_now(server) > self->finished_at + SHARED_MILLISECONDS;
        if (!self->request_count && (all || stale))
            job_free(self);
    }
}
