/* What net/ needs of the system beyond POSIX sockets. */
#pragma once

#include <sys/socket.h>

/* Like accept(), but the new socket does not block. */
int socket_accept(int listener, struct sockaddr_storage *peer);

/* Sets the limit on open files to `wanted`, or as near as is allowed, and returns what it then is. */
int open_files_set_limit(int wanted);

/* This machine's IPv4 addresses but for loopback, those that a phone is likeliest to reach first. */
int socket_list_own_addresses(struct sockaddr_storage *addresses, int most);
