/* One room in memory. For rooms.c, which finds and makes them, and hosted.c, which runs them. */
#pragma once

#include "server/rooms.h"

struct Hosted {
    Code code; /* first, as the key */
    Server *server;
    Room *room;
    LIST_HEAD(, Place) places;
    LIST_ENTRY(Hosted) link;

    uv_timer_t timer;
    Millis timer_due;
    Millis last_wanted;
    int awaited; /* saves and bots' questions that are on their way */
    int moves_in_save;
    int edition; /* of the store, when the room was last read from it */

    /* Until its first save is done. */
    Request *opener;
    Text reply;
    int life_seconds;
    bool is_class;
};

/* Fills in the venue's functions that take an owner. */
void hosted_serve(Venue *venue);

/* With no room yet. */
Hosted *hosted_add(Server *server, const Code *code);
Hosted *hosted_find(Server *server, const Code *code);
void hosted_remove(Hosted *hosted);

/* After every call into the room: sets its timer, or removes it. */
void hosted_settle(Hosted *hosted);
