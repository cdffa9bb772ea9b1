#include "os/sockets.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdbool.h>
#include <string.h>
#include <sys/resource.h>

int tcp_make(int family)
{
    return socket(family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
}

int tcp_accept(int listener, struct sockaddr_storage *peer)
{
    socklen_t size = sizeof *peer;
    return accept4(listener, (struct sockaddr *)peer, &size, SOCK_NONBLOCK | SOCK_CLOEXEC);
}

void tcp_limit_queue(int socket, int bytes, int unsent_bytes)
{
    setsockopt(socket, SOL_SOCKET, SO_SNDBUF, &bytes, sizeof bytes);
    setsockopt(socket, IPPROTO_TCP, TCP_NOTSENT_LOWAT, &unsent_bytes, sizeof unsent_bytes);
}

int open_files_set_limit(int wanted)
{
    struct rlimit files = {0};
    if (getrlimit(RLIMIT_NOFILE, &files) != 0)
        return wanted;
    files.rlim_cur = (rlim_t)wanted < files.rlim_max ? (rlim_t)wanted : files.rlim_max;
    return setrlimit(RLIMIT_NOFILE, &files) == 0 ? (int)files.rlim_cur : wanted;
}

/* Containers, virtual machines and tunnels have addresses too, but no phone in the room can reach them. */
static bool is_virtual(const struct ifaddrs *interface)
{
    static const char *const NAMES[] = {"docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "lxc", NULL};
    for (const char *const *name = NAMES; *name; name++)
        if (strncmp(interface->ifa_name, *name, strlen(*name)) == 0)
            return true;
    return interface->ifa_flags & IFF_POINTOPOINT;
}

static bool is_reachable(const struct ifaddrs *interface)
{
    return interface->ifa_addr && interface->ifa_addr->sa_family == AF_INET &&
           (interface->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
}

int tcp_list_own_addresses(struct sockaddr_storage *addresses, int most)
{
    struct ifaddrs *interfaces = NULL;
    if (getifaddrs(&interfaces) != 0)
        return 0;
    int count = 0;
    for (int pass = 0; pass < 2; pass++)
        for (const struct ifaddrs *at = interfaces; at && count < most; at = at->ifa_next)
            if (is_reachable(at) && is_virtual(at) == (pass == 1))
                memcpy(&addresses[count++], at->ifa_addr, sizeof(struct sockaddr_in));
    freeifaddrs(interfaces);
    return count;
}
