#include "server/site.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { MOST_OWN_ADDRESSES = 4 };

#define HOST_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._:[]"

/* What follows http:// or https://, or NULL. */
static const char *after_scheme(const char *url)
{
    if (strncasecmp(url, "http://", strlen("http://")) == 0)
        return url + strlen("http://");
    return strncasecmp(url, "https://", strlen("https://")) == 0 ? url + strlen("https://") : NULL;
}

bool site_open(Site *site, const ServerSettings *settings, Error *error)
{
    *site = (Site){.settings = settings, .prefix = "/"};
    const char *url = settings->public_url;
    if (!url)
        return true;
    const char *host = after_scheme(url);
    if (!host || !*host || *host == '/' || host[strspn(host, HOST_LETTERS "/~")])
        return fail(error, "usage", "--public-url takes an address such as https://example.org/games/divvy/");
    text_addf(&site->url, "%s%s", url, url[strlen(url) - 1] == '/' ? "" : "/");
    site->prefix = strchr(after_scheme(site->url.bytes), '/');
    return true;
}

void site_close(Site *site)
{
    text_free(&site->url);
}

static int addresses_for_phones(const Site *site, Address addresses[MOST_OWN_ADDRESSES])
{
    if (site->settings->in_container)
        return 0;
    addresses[0] = site->settings->listen.address;
    if (address_is_any(addresses[0]))
        return address_list_own(addresses, MOST_OWN_ADDRESSES);
    return address_is_loopback(addresses[0]) ? 0 : 1;
}

static void add_url(const Site *site, Address address, Text *out)
{
    text_addf(out, "http://%s/", endpoint_text((Endpoint){address, site->settings->listen.port}).text);
}

static void add_local_url(const Site *site, Text *out)
{
    Endpoint listen = site->settings->listen;
    if (address_is_any(listen.address) || site->settings->in_container)
        text_addf(out, "http://localhost:%d/", listen.port);
    else
        add_url(site, listen.address, out);
}

void site_tell_addresses(const Site *site, Text *out)
{
    text_add(out, "Divvy is open. Stop it with Ctrl-C.\n\n  On this computer:  ");
    add_local_url(site, out);
    Address addresses[MOST_OWN_ADDRESSES];
    int count = addresses_for_phones(site, addresses);
    for (int i = 0; i < count; i++) {
        text_add(out, "\n  On this network:   ");
        add_url(site, addresses[i], out);
    }
    if (site->url.length)
        text_addf(out, "\n  For everybody:     %s", site->url.bytes);
    else if (site->settings->in_container)
        text_add(out, "\n  For phones:        a container can't see this computer's address on the network."
                      "\n                     The page asks for it, or give it with --public-url.");
    else if (count == 0 && address_is_any(site->settings->listen.address))
        text_add(out, "\n  Phones can't join until this computer is on a network.");
    else if (count == 0)
        text_addf(out, "\n  Phones can't join: to let them, use --listen 0.0.0.0:%d",
                  site->settings->listen.port);
    if (site->settings->has_metrics)
        text_addf(out, "\n  Metrics:           http://%s/metrics",
                  endpoint_text(site->settings->metrics).text);
    text_add(out, "\n\n");
}

/* True for the Host of a request that came from another machine, perhaps through a proxy. */
static bool is_remote_host(const char *host)
{
    bool bracketed = *host == '[';
    char name[256];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(host + bracketed, bracketed ? "]" : ":"),
             host + bracketed);
    Address address;
    if (address_parse(name, &address))
        return !address_is_loopback(address) && !address_is_any(address);
    return *name && !host[strspn(host, HOST_LETTERS)] && strcasecmp(name, "localhost") != 0;
}

bool site_url_for_phones(const Site *site, const Request *request, Text *url)
{
    Address addresses[MOST_OWN_ADDRESSES];
    if (site->url.length) {
        text_add(url, site->url.bytes);
    } else if (is_remote_host(request->headers[HEADER_HOST])) {
        text_addf(url, "http://%s/", request->headers[HEADER_HOST]);
    } else if (addresses_for_phones(site, addresses)) {
        add_url(site, addresses[0], url);
    } else {
        add_local_url(site, url);
        return false;
    }
    return true;
}

const char *site_path(const Site *site, const Request *request)
{
    size_t length = strlen(site->prefix);
    return request->path + (strncmp(request->path, site->prefix, length) == 0 ? length - 1 : 0);
}

bool site_check_origin(const Site *site, const Request *request, Error *error)
{
    const char *origin = request->headers[HEADER_ORIGIN], *host = after_scheme(origin);
    size_t own_length = site->url.length ? site->prefix - site->url.bytes : 0;
    return !*origin || (host && strcasecmp(host, request->headers[HEADER_HOST]) == 0) ||
           (strlen(origin) == own_length && strncasecmp(origin, site->url.bytes, own_length) == 0) ||
           fail(error, "bad_origin",
                "pages of another site may not use this server; behind a proxy, start it with --public-url");
}

bool site_trusts(const Site *site, Address proxy)
{
    for (int i = 0; i < site->settings->proxy_count; i++)
        if (network_holds(site->settings->proxies[i], proxy))
            return true;
    return false;
}

/* Each proxy adds its peer at the end, so the list is read backwards: the client wrote the front itself. */
Address site_client(const Site *site, const Request *request)
{
    Address client = request->peer, earlier;
    char *hops = request->headers[HEADER_FORWARDED_FOR];
    for (size_t end = strlen(hops); end && site_trusts(site, client);) {
        size_t start = end;
        while (start && !strchr(", ", hops[start - 1]))
            start--;
        AddressText hop;
        snprintf(hop.text, sizeof hop.text, "%.*s", (int)(end - start), hops + start);
        if (address_parse(hop.text, &earlier))
            client = earlier;
        else if (*hop.text)
            break;
        end = start ? start - 1 : 0;
    }
    return client;
}
