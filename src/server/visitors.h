/* What each address has been doing lately, for the limits that hold for an address. IPv6 addresses count by
 * their first 64 bits. Every refusal fills the error, and is logged at most once a minute for an address. */
#pragma once

#include "net/address.h"
#include "service/codes.h"

#include <sys/queue.h>

typedef struct Server Server;

typedef struct {
    void *by_address;
    LIST_HEAD(, Visitor) all;
} Visitors;

/* Each success is paired with visitor_disconnect. */
bool visitor_connect(Server *server, Address address, Error *error);
void visitor_disconnect(Server *server, Address address);

bool visitor_may_open_room(Server *server, Address address, Error *error);
bool visitor_may_start_task(Server *server, Address address, Error *error);
/* For a task that was let in, and then never ran. */
void visitor_refund_task(Server *server, Address address);

/* An address that has tried too many wrong codes has to wait before it tries another. The rooms that it has
 * found stay open to it, so one guesser can't lock out the class behind the same address. */
bool visitor_may_try(Server *server, Address address, const Code *code, Error *error);
void visitor_tried(Server *server, Address address, const Code *code, bool right);

/* Counts and logs a refusal by some other limit. */
void visitor_hit_limit(Server *server, Address address, const char *limit);

/* Forgets those with no connection and no debt, or all. */
void visitors_tidy(Server *server, bool all);
