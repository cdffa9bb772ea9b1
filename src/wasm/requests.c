/* The services, for a browser. */
#include "base/memory.h"
#include "service/services.h"
#include "wasm/answers.h"
#include "wasm/exports.h"

/* Returns 0, or an HTTP status and the error. */
static int check(const Service *service, bool is_post, size_t length, Error *error)
{
    if (!service) {
        error_set(error, "needs_server", "this needs a server");
        return NOT_HERE;
    }
    if (is_post != (service->most_body > 0)) {
        error_set(error, "bad_method", "this address takes %s", is_post ? "GET" : "POST");
        return 405;
    }
    if (is_post && length > service->most_body) {
        error_set(error, "too_large", "the body is too large: at most %zu bytes may be sent here",
                  service->most_body);
        return 413;
    }
    return 0;
}

static void do_task(Work *work, const Text *query, const Text *input)
{
    Task task = {query, input, "application/json"};
    Error error;
    if (work(&task, &error))
        host_answer(200, task.type, task.body.bytes, task.body.length);
    else
        wasm_refuse(400, &error);
    text_free(&task.headers);
    text_free(&task.body);
}

static bool job_is_sound(const JobKind *kind, const Text *body)
{
    Error error;
    void *input = kind->read(body, &error);
    if (!input) {
        wasm_refuse(400, &error);
        return false;
    }
    kind->release(input);
    return true;
}

bool wasm_serve(bool is_post, const char *path, const char *query, size_t query_length, const char *input,
                size_t length)
{
    const Service *service = service_find(path, &(PathPart){0});
    const Text body = {(char *)input, length};
    Error error;
    int refusal = check(service, is_post, length, &error);
    if (refusal)
        wasm_refuse(refusal, &error);
    else if (service->job)
        return !job_is_sound(service->job, &body);
    else
        do_task(service->work, &(Text){(char *)query, query_length}, &body);
    return true;
}

/* The host stops a job by ending its worker, and takes the result so far. */
static bool proceed(UNUSED void *context, int percent_done)
{
    host_progress(percent_done);
    return true;
}

static void so_far(UNUSED void *context, const Text *result)
{
    host_so_far(result->bytes);
}

void wasm_run_job(const char *path, const char *body, size_t length)
{
    const JobKind *kind = service_find(path, &(PathPart){0})->job;
    Error error;
    Text result = {0};
    void *input = kind->read(&(Text){(char *)body, length}, &error);
    if (input && kind->work(input, (Follower){proceed, so_far}, &result, &error))
        wasm_answer_json(200, &result);
    else
        wasm_refuse(400, &error);
    text_free(&result);
    if (input)
        kind->release(input);
}
