/* What net/ needs of the system beyond POSIX sockets. */
#pragma once

#include <sys/socket.h>

/* Like socket() for TCP, and accept(), but the new socket does not block. */
int tcp_make(int family);
int tcp_accept(int listener, struct sockaddr_storage *peer);

/* How much the kernel may hold for a socket: in all, and of what it has not sent yet. */
void tcp_limit_queue(int socket, int bytes, int unsent_bytes);

/* Sets the limit on open files to `wanted`, or as near as is allowed, and returns what it then is. */
int open_files_set_limit(int wanted);

/* This machine's IPv4 addresses but for loopback, those that a phone is likeliest to reach first. */
int tcp_list_own_addresses(struct sockaddr_storage *addresses, int most);
