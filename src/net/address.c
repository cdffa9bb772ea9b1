#include "net/address.h"

#include "base/memory.h"
#include "base/words.h"
#include "os/sockets.h"

#include <arpa/inet.h>
#include <netdb.h>
#include <stdio.h>
#include <string.h>

enum {
    V4_AT = 12,
    V4_PREFIX_BITS = 8 * V4_AT,
    ALL_BITS = 128,
    MOST_PORT = 65535,
    MOST_HOST_BYTES = 1025,
    V4_LOOPBACK = 127
};

static const Address V4_ANY = {.bytes = {[10] = 0xff, [11] = 0xff}};

bool address_parse(const char *text, Address *address)
{
    *address = V4_ANY;
    return inet_pton(AF_INET, text, address->bytes + V4_AT) == 1 ||
           inet_pton(AF_INET6, text, address->bytes) == 1;
}

bool address_is_v4(Address address)
{
    return memcmp(address.bytes, V4_ANY.bytes, V4_AT) == 0;
}

AddressText address_text(Address address)
{
    AddressText out = {0};
    if (address_is_v4(address))
        inet_ntop(AF_INET, address.bytes + V4_AT, out.text, sizeof out.text);
    else
        inet_ntop(AF_INET6, address.bytes, out.text, sizeof out.text);
    return out;
}

bool address_is_loopback(Address address)
{
    return address_is_v4(address) ? address.bytes[V4_AT] == V4_LOOPBACK
                                  : memcmp(address.bytes, &in6addr_loopback, sizeof address) == 0;
}

bool address_is_any(Address address)
{
    return memcmp(&address, &V4_ANY, sizeof address) == 0 ||
           memcmp(address.bytes, &in6addr_any, sizeof address) == 0;
}

int address_list_own(Address *addresses, int most)
{
    struct sockaddr_storage *found = allocate((size_t)most * sizeof *found);
    int count = tcp_list_own_addresses(found, most);
    for (int i = 0; i < count; i++)
        addresses[i] = endpoint_from_socket(&found[i]).address;
    free(found);
    return count;
}

bool network_parse(const char *text, Network *network, Error *error)
{
    AddressText base;
    size_t length = strcspn(text, "/");
    snprintf(base.text, sizeof base.text, "%.*s", (int)length, text);
    bool known = address_parse(base.text, &network->base);
    int implied = strchr(base.text, ':') ? 0 : V4_PREFIX_BITS;
    uint64_t bits = ALL_BITS - implied;
    if (!known || (text[length] && !word_to_number(text + length + 1, bits, &bits)))
        return fail(error, "usage", "\"%s\" is not an address such as 10.0.0.1 or 10.0.0.0/8", text);
    network->bits = implied + (int)bits;
    return true;
}

bool network_holds(Network network, Address address)
{
    int whole = network.bits / 8, rest = network.bits % 8;
    return memcmp(network.base.bytes, address.bytes, whole) == 0 &&
           (rest == 0 || (network.base.bytes[whole] ^ address.bytes[whole]) >> (8 - rest) == 0);
}

static bool resolve(const char *host, Address *address)
{
    struct addrinfo *found = NULL;
    if (address_parse(*host ? host : "0.0.0.0", address))
        return true;
    if (getaddrinfo(host, NULL, &(struct addrinfo){.ai_family = AF_INET}, &found) != 0)
        return false;
    *address = endpoint_from_socket((const void *)found->ai_addr).address;
    freeaddrinfo(found);
    return true;
}

bool endpoint_parse(const char *text, Endpoint *endpoint, Error *error)
{
    const char *colon = strrchr(text, ':');
    uint64_t port = 0;
    if (!colon || !word_to_number(colon + 1, MOST_PORT, &port))
        return fail(error, "usage", "\"%s\" is not HOST:PORT, such as 127.0.0.1:8080", text);
    char host[MOST_HOST_BYTES];
    int brackets = text[0] == '[' && colon[-1] == ']';
    snprintf(host, sizeof host, "%.*s", (int)(colon - text) - 2 * brackets, text + brackets);
    endpoint->port = (int)port;
    return resolve(host, &endpoint->address) || fail(error, "usage", "there is no host \"%s\"", host);
}

Endpoint endpoint_from_socket(const struct sockaddr_storage *socket)
{
    Endpoint endpoint = {.address = V4_ANY};
    if (((const struct sockaddr *)socket)->sa_family == AF_INET) {
        const struct sockaddr_in *v4 = (const void *)socket;
        memcpy(endpoint.address.bytes + V4_AT, &v4->sin_addr, sizeof v4->sin_addr);
        endpoint.port = ntohs(v4->sin_port);
    } else {
        const struct sockaddr_in6 *v6 = (const void *)socket;
        memcpy(endpoint.address.bytes, &v6->sin6_addr, sizeof v6->sin6_addr);
        endpoint.port = ntohs(v6->sin6_port);
    }
    return endpoint;
}

socklen_t endpoint_to_socket(Endpoint endpoint, struct sockaddr_storage *socket)
{
    if (address_is_v4(endpoint.address)) {
        struct sockaddr_in *v4 = (void *)socket;
        *v4 = (struct sockaddr_in){.sin_family = AF_INET, .sin_port = htons(endpoint.port)};
        memcpy(&v4->sin_addr, endpoint.address.bytes + V4_AT, sizeof v4->sin_addr);
        return sizeof *v4;
    }
    struct sockaddr_in6 *v6 = (void *)socket;
    *v6 = (struct sockaddr_in6){.sin6_family = AF_INET6, .sin6_port = htons(endpoint.port)};
    memcpy(&v6->sin6_addr, endpoint.address.bytes, sizeof v6->sin6_addr);
    return sizeof *v6;
}

EndpointText endpoint_text(Endpoint endpoint)
{
    EndpointText out;
    snprintf(out.text, sizeof out.text, address_is_v4(endpoint.address) ? "%s:%d" : "[%s]:%d",
             address_text(endpoint.address).text, endpoint.port);
    return out;
}
