#include "server/visitors.h"

#include "base/memory.h"
#include "server/rate.h"
#include "server/state.h"

#include <search.h>
#include <string.h>

enum { V6_NETWORK_BYTES = 8, CODES_REMEMBERED = 64 };

/* The latest few, without repeats. */
typedef struct {
    Code *codes;
    int added;
} CodeList;

typedef struct Visitor {
    Address address; /* first, as the key */
    int connections;
    Debt rooms, tasks, guesses;
    CodeList right, wrong;
    Millis last_seen, last_logged;
    const char *logged_limit;
    LIST_ENTRY(Visitor) link;
} Visitor;

static bool list_holds(const CodeList *list, const Code *code)
{
    for (int i = 0; i < list->added && i < CODES_REMEMBERED; i++)
        if (strcmp(list->codes[i].text, code->text) == 0)
            return true;
    return false;
}

/* False if it was there already. */
static bool list_add(CodeList *list, const Code *code)
{
    if (list_holds(list, code))
        return false;
    if (list->added < CODES_REMEMBERED)
        list->codes = reallocate(list->codes, (list->added + 1) * sizeof *code);
    list->codes[list->added++ % CODES_REMEMBERED] = *code;
    return true;
}

static int compare_addresses(const void *one, const void *other)
{
    return memcmp(one, other, sizeof(Address));
}

static Visitor *visitor_at(Server *server, Address address)
{
    Visitors *visitors = &server->visitors;
    if (!address_is_v4(address))
        memset(address.bytes + V6_NETWORK_BYTES, 0, sizeof address.bytes - V6_NETWORK_BYTES);
    Visitor **found = tfind(&address, &visitors->by_address, compare_addresses);
    Visitor *visitor = found ? *found : allocate(sizeof *visitor);
    if (!found) {
        visitor->address = address;
        if (!tsearch(visitor, &visitors->by_address, compare_addresses))
            abort();
        LIST_INSERT_HEAD(&visitors->all, visitor, link);
    }
    visitor->last_seen = server_now(server);
    return visitor;
}

void visitor_hit_limit(Server *server, Address address, const char *limit)
{
    Visitor *visitor = visitor_at(server, address);
    server->tally.limits_hit++;
    if (limit == visitor->logged_limit && server_now(server) < visitor->last_logged + A_MINUTE)
        return;
    visitor->logged_limit = limit;
    visitor->last_logged = server_now(server);
    log_event(&server->log, "limit_hit limit=%s address=%s", limit, address_text(address).text);
}

bool visitor_connect(Server *server, Address address, Error *error)
{
    Visitor *visitor = visitor_at(server, address);
    int most = server->settings.limits.connections_per_address;
    if (!server->settings.no_rate_limits && visitor->connections >= most) {
        visitor_hit_limit(server, address, "connections-per-address");
        return fail(error, "too_many_connections", "one address may have at most %d connections open", most);
    }
    visitor->connections++;
    return true;
}

void visitor_disconnect(Server *server, Address address)
{
    visitor_at(server, address)->connections--;
}

static bool spend(Server *server, int per_minute, Debt *debt)
{
    return server->settings.no_rate_limits ||
           rate_spend((Rate){per_minute, A_MINUTE}, debt, server_now(server));
}

bool visitor_may_open_room(Server *server, Address address, Error *error)
{
    if (spend(server, server->settings.limits.rooms_per_minute, &visitor_at(server, address)->rooms))
        return true;
    visitor_hit_limit(server, address, "rooms-per-minute");
    return fail(error, "too_fast", "too many rooms were opened from your address: wait a minute");
}

bool visitor_may_start_task(Server *server, Address address, Error *error)
{
    if (spend(server, server->settings.limits.tasks_per_minute, &visitor_at(server, address)->tasks))
        return true;
    visitor_hit_limit(server, address, "tasks-per-minute");
    return fail(error, "too_fast", "too many requests came from your address: wait a minute");
}

void visitor_refund_task(Server *server, Address address)
{
    visitor_at(server, address)->tasks -= (double)A_MINUTE / server->settings.limits.tasks_per_minute;
}

bool visitor_may_try(Server *server, Address address, const Code *code, Error *error)
{
    const Visitor *visitor = visitor_at(server, address);
    Rate rate = {server->settings.limits.wrong_codes_per_minute, A_MINUTE};
    if (rate_allows(rate, visitor->guesses, server_now(server)) || list_holds(&visitor->right, code))
        return true;
    visitor_hit_limit(server, address, "wrong-codes-per-minute");
    return fail(error, "too_many_guesses", "too many wrong codes came from your address: wait a few seconds");
}

/* One typing slip is looked up several times, by the page and by its socket, but costs only once. */
void visitor_tried(Server *server, Address address, const Code *code, bool right)
{
    Visitor *visitor = visitor_at(server, address);
    if (list_add(right ? &visitor->right : &visitor->wrong, code) && !right)
        spend(server, server->settings.limits.wrong_codes_per_minute, &visitor->guesses);
}

void visitors_tidy(Server *server, bool all)
{
    Visitors *visitors = &server->visitors;
    Millis debts_paid_since = server_now(server) - SAVED_PERIODS * A_MINUTE;
    for (Visitor *visitor = LIST_FIRST(&visitors->all), *next = NULL; visitor; visitor = next) {
        next = LIST_NEXT(visitor, link);
        if (!all && (visitor->connections || visitor->last_seen > debts_paid_since))
            continue;
        tdelete(visitor, &visitors->by_address, compare_addresses);
        LIST_REMOVE(visitor, link);
        free(visitor->right.codes);
        free(visitor->wrong.codes);
        free(visitor);
    }
}
