/* Internet addresses of either kind, as one type. */
#pragma once

#include "base/error.h"

#include <stdint.h>
#include <sys/socket.h>

/* IPv6; an IPv4 address is held as ::ffff:a.b.c.d. */
typedef struct {
    uint8_t bytes[16];
} Address;

typedef struct {
    char text[48];
} AddressText;

/* An address and how many of its leading bits count. */
typedef struct {
    Address base;
    int bits;
} Network;

typedef struct {
    Address address;
    int port;
} Endpoint;

bool address_parse(const char *text, Address *address);
AddressText address_text(Address address);
bool address_is_v4(Address address);
bool address_is_loopback(Address address);
/* 0.0.0.0 or ::, which stand for every interface. */
bool address_is_any(Address address);

/* The IPv4 addresses at which others can reach this machine, the likeliest first. Returns how many. */
int address_list_own(Address *addresses, int most);

/* "10.0.0.1" or "10.0.0.0/8". */
bool network_parse(const char *text, Network *network, Error *error);
bool network_holds(Network network, Address address);

/* "HOST:PORT", "[::1]:PORT" or ":PORT". Its errors have the code "usage". */
bool endpoint_parse(const char *text, Endpoint *endpoint, Error *error);
Endpoint endpoint_from_socket(const struct sockaddr_storage *socket);
socklen_t endpoint_to_socket(Endpoint endpoint, struct sockaddr_storage *socket);

/* As it stands in a URL: "10.0.0.1:80", "[::1]:80". */
typedef struct {
    char text[sizeof(AddressText) + sizeof "[]:65535"];
} EndpointText;
EndpointText endpoint_text(Endpoint endpoint);
