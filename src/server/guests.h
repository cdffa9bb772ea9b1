/* Connections to the public port: who is let in, which room a WebSocket leads to, and how fast it may talk.
 */
#pragma once

#include "net/net.h"

/* Fills in every hook but those for plain requests. Their owner is the Server. */
void guests_serve(NetHooks *hooks);
