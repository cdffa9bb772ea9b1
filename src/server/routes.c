#include "server/routes.h"

#include "base/memory.h"
#include "server/each_game.h"
#include "server/jobs.h"
#include "server/state.h"
#include "server/tasks.h"
#include "service/services.h"

#include <string.h>

enum { KIB = 1024 };

static const Route ROUTES[] = {
    {METHOD_GET, "/healthz", get_health},
    {METHOD_GET, "/api/server", get_server},
    {METHOD_POST, "/api/qr", post_qr, 4 * KIB},

    {METHOD_POST, "/api/rooms", post_room, 64 * KIB},
    {METHOD_GET, "/api/rooms/*", get_room},
    {METHOD_GET, "/api/rooms/*/record", get_room_record},
    {METHOD_GET, "/r/*/ws", get_room_socket},
    {METHOD_GET, "/api/games/*", get_game},
    {METHOD_GET, "/api/jobs/*", get_job},
    {METHOD_POST, "/api/jobs/*/stop", post_job_stop},

    {METHOD_GET, "/assets/*", get_asset},
    {METHOD_GET, "/", get_page},
    {METHOD_GET, "/r/*", get_room_page},
    {METHOD_GET, "/r/*/tv", get_room_page},
    {METHOD_GET, "/r/*/tv/*", get_room_page},
    {METHOD_GET, "/g/*", get_page},
    {METHOD_GET, "/tv", get_page},
    {METHOD_GET, "/teach", get_page},
    {METHOD_GET, "/rules", get_page},
    {METHOD_GET, "/rules/*", get_page},
    {METHOD_GET, "/learn/*", get_page},
    {METHOD_GET, "/replay", get_page},
    {0},
};

#define DECLARE(game) extern const Route game##_routes[];
#define LIST(game) game##_routes,

EACH_GAME_WITH_ROUTES(DECLARE)

static const Route *const TABLES[] = {ROUTES, EACH_GAME_WITH_ROUTES(LIST)};

/* One with the right method if there is one, else any with the right path, else one with no pattern. */
static Route route_for(const Server *server, const Request *request, PathPart *part)
{
    const char *path = site_path(&server->site, request);
    const Service *service = service_find(path, part);
    if (service)
        return (Route){service->most_body ? METHOD_POST : METHOD_GET, service->pattern, NULL,
                       service->most_body, service};
    Route found = {0};
    for (int i = 0; i < COUNT_OF(TABLES); i++)
        for (const Route *route = TABLES[i]; route->pattern; route++) {
            if (!path_matches(path, route->pattern, part))
                continue;
            if (route->method == request->method)
                return *route;
            found = *route;
        }
    return found;
}

/* A small body is always read, so that a wrong path is not reported as a body that is too large. */
static size_t most_body(void *owner, const Request *request)
{
    Route route = route_for(owner, request, &(PathPart){0});
    return route.most_body ? route.most_body : 64 * KIB;
}

/* Returns 0, or an HTTP status and the error. */
static int check(const Server *server, const Request *request, const Route *route, Error *error)
{
    if (!route->pattern) {
        error_set(error, "not_found", "there is nothing at this address");
        return 404;
    }
    if (route->method != request->method) {
        error_set(error, "bad_method", "this address takes %s", route->method == METHOD_GET ? "GET" : "POST");
        return 405;
    }
    return request->method == METHOD_GET || site_check_origin(&server->site, request, error) ? 0 : 403;
}

static void serve(const Call *call, const Service *service)
{
    Text record = {0};
    if (service->job)
        job_start(call, service->job);
    else if (!*call->part.text)
        task_start(call, service->work, service->effort);
    else if (kept_record_of(call, &record))
        task_start_shared(call, service->work, &record);
}

static void dispatch(void *owner, Request *request)
{
    Server *server = owner;
    Call call = {server, request};
    Route route = route_for(server, request, &call.part);
    bool for_people = strncmp(site_path(&server->site, request), "/api/", strlen("/api/")) != 0;
    Error error;
    int refusal = check(server, request, &route, &error);
    server->tally.requests++;
    if (!route.pattern && request->method == METHOD_GET && for_people)
        get_missing_page(&call);
    else if (refusal == 405) /* no address takes both */
        request_refuse_with(request, 405, &error,
                            route.method == METHOD_GET ? "Allow: GET, HEAD\r\n" : "Allow: POST\r\n");
    else if (refusal)
        request_refuse(request, refusal, &error);
    else if (route.service)
        serve(&call, route.service);
    else
        route.handle(&call);
}

void routes_serve(NetHooks *hooks)
{
    hooks->most_body = most_body;
    hooks->request = dispatch;
}
