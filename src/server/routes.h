/* The public port's HTTP routes. routes.c has the table. */
#pragma once

#include "net/net.h"

typedef struct Server Server;

/* What the "*" of a pattern stood for. */
typedef struct {
    char text[64];
} PathPart;

typedef struct {
    Server *server;
    Request *request;
    PathPart part;
} Call;

/* Answers the request, now or later. It runs on the loop, so anything slow goes to task_start. */
typedef void Handler(const Call *call);

/* Fills in the hooks for plain requests. Their owner is the Server. */
void routes_serve(NetHooks *hooks);

/* "*" stands for one segment, and a slash at the end of the path is ignored. A long part is cut. */
bool path_matches(const char *path, const char *pattern, PathPart *part);

/* Frees the text. It is compressed on the loop, so a long one belongs in a task. */
void answer_json(Request *request, int status, Text *json);

/* Reads ?name=N, and leaves `*value` alone without it. */
bool query_int(const Request *request, const char *name, int most, int *value, Error *error);

/* room_routes.c */
Handler post_room, get_room, get_room_socket, get_room_record, get_game, get_game_steps, post_steps;
/* Of the game that the path names. False once the request has been refused. */
bool kept_record_of(const Call *call, Text *record);
/* site_routes.c */
Handler get_health, get_server, get_games, post_qr;
/* page.c */
Handler get_page, get_room_page, get_missing_page, get_asset;
