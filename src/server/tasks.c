#include "server/tasks.h"

#include "base/memory.h"
#include "server/state.h"

typedef struct {
    Job job;
    Task task;
    Request *request;
    Work *work;
    int status;
    Error error;
} Errand;

bool task_is_late(const Task *task)
{
    return uv_hrtime() > task->deadline;
}

static void run(Job *job)
{
    Errand *errand = (Errand *)job;
    if (!task_is_late(&errand->task))
        errand->status = errand->work(&errand->task, &errand->error) ? 200 : 400;
}

static void finish(Job *job, bool worked)
{
    (void)worked;
    Errand *errand = (Errand *)job;
    Task *task = &errand->task;
    text_add(&task->headers, "Cache-Control: no-store\r\n");
    if (errand->status == 200)
        request_answer(errand->request,
                       &(Answer){200, task->type, task->headers.bytes, task->body.bytes, task->body.length});
    else
        request_refuse(errand->request, errand->status, &errand->error);
    text_free(&task->input);
    text_free(&task->headers);
    text_free(&task->body);
    free(errand);
}

static Errand *errand_for(const Call *call, Work *work, Text *input)
{
    Errand *errand = allocate(sizeof *errand);
    *errand = (Errand){
        .job = {run, finish},
        .task = {call->request, input ? *input : (Text){0}, uv_hrtime() + TASK_SECONDS * UINT64_C(1000000000),
                 "application/json"},
        .request = call->request,
        .work = work,
        .status = 503, /* until it has run */
    };
    error_set(&errand->error, "busy", "the server is busy: try again in a moment");
    return errand;
}

static void queue(Server *server, Workers *workers, Errand *errand)
{
    if (workers->unfinished >= MOST_TASKS) {
        visitor_hit_limit(server, site_client(&server->site, errand->request), "tasks");
        finish(&errand->job, false);
    } else {
        workers_submit(workers, &errand->job);
    }
}

static void charge_and_queue(Server *server, Workers *workers, Errand *errand)
{
    if (visitor_may_start_task(server, site_client(&server->site, errand->request), &errand->error)) {
        queue(server, workers, errand);
    } else {
        errand->status = 429;
        finish(&errand->job, false);
    }
}

void task_start(const Call *call, Work *work, Text *input)
{
    charge_and_queue(call->server, &call->server->clerks, errand_for(call, work, input));
}

void task_start_long(const Call *call, Work *work)
{
    charge_and_queue(call->server, &call->server->printer, errand_for(call, work, NULL));
}

void task_start_light(const Call *call, Work *work)
{
    queue(call->server, &call->server->proofreader, errand_for(call, work, NULL));
}
