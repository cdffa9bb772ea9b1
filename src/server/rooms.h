/* The rooms that are in memory, and what they need of the world: the store, bots' threads and a timer.
 * A room comes into memory when it is asked for, and leaves when nothing is going on in it. */
#pragma once

#include "net/request.h"
#include "net/socket.h"
#include "server/server.h"
#include "service/codes.h"

#include <sys/queue.h>
#include <uv.h>

typedef struct Server Server;
typedef struct Hosted Hosted;

typedef struct {
    Venue venue;
    void *by_code;
    LIST_HEAD(, Hosted) all;
    int in_memory;
    int stored; /* counted now and then, and raised by each new room */
} Rooms;

/* One socket's place in a room. */
typedef struct Place {
    Hosted *hosted; /* NULL once the room has gone */
    Client *client;
    Socket *socket;
    LIST_ENTRY(Place) link;
} Place;

/* Without the functions that take an owner. The caller releases its deck. */
Venue rooms_venue(const ServerSettings *settings);

void rooms_open(Server *server);
/* Once the store is drained and no bot is thinking. */
void rooms_close(Server *server);

/* Answers POST /api/rooms, once the room is on disk. */
void rooms_create(Server *server, Request *request, const json_t *wanted);

/* Looks up a code as `client` typed it, and counts the try. Returns 0, or an HTTP status and the error. */
int rooms_find(Server *server, Address client, const char *typed, Hosted **hosted, Error *error);

/* Lets the store free what has expired. */
void rooms_sweep(Server *server);

const Room *hosted_room(const Hosted *hosted);

bool place_enter(Place *place, Hosted *hosted, Socket *socket, Error *error);
void place_receive(Place *place, const char *message, size_t length);
void place_leave(Place *place);
