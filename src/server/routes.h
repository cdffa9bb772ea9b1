/* The public port's HTTP routes. routes.c has the table of those that are not in service/. */
#pragma once

#include "net/net.h"
#include "service/service.h"

typedef struct Server Server;

typedef struct {
    Server *server;
    Request *request;
    PathPart part;
} Call;

/* Answers the request, now or later. It runs on the loop, so anything slow goes to task_start. */
typedef void Handler(const Call *call);

/* A row of a table of routes, which ends in {0}. */
typedef struct {
    Method method;
    const char *pattern;
    Handler *handle;
    size_t most_body;
    const Service *service; /* in place of `handle` */
} Route;

/* Fills in the hooks for plain requests. Their owner is the Server. */
void routes_serve(NetHooks *hooks);

/* Frees the text. It is compressed on the loop, so a long one belongs in a task. */
void answer_json(Request *request, int status, Text *json);

/* room_routes.c */
Handler post_room, get_room, get_room_socket, get_room_record, get_game;
/* Of the game that the path names. False once the request has been refused. */
bool kept_record_of(const Call *call, Text *record);
/* site_routes.c */
Handler get_health, get_server, post_qr;
/* page.c */
Handler get_page, get_room_page, get_missing_page, get_asset;
