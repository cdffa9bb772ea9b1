/* Where the server stands, as seen from outside: its addresses, its own pages, and who is really asking. */
#pragma once

#include "net/request.h"
#include "server/server.h"

typedef struct {
    const ServerSettings *settings;
    Text url;           /* --public-url, ending in "/"; empty without it */
    const char *prefix; /* its path: "/games/divvy/" */
} Site;

/* Its error has the code "usage". */
bool site_open(Site *site, const ServerSettings *settings, Error *error);
void site_close(Site *site);

/* For the person who starts the server. */
void site_tell_addresses(const Site *site, Text *out);

/* Appends the address that phones should open, ending in "/". False if only this machine can reach it. */
bool site_url_for_phones(const Site *site, const Request *request, Text *url);

/* The request's path without the prefix, whether or not a proxy has taken that off. */
const char *site_path(const Site *site, const Request *request);

/* Refuses a request that another site's page made. One with no Origin comes from no page. */
bool site_check_origin(const Site *site, const Request *request, Error *error);

bool site_trusts(const Site *site, Address proxy);
/* The peer; or, as long as that is a trusted proxy, whom it says that it speaks for. */
Address site_client(const Site *site, const Request *request);
