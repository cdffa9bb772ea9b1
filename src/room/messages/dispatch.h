/* Which message goes where, and who may send it. */
#pragma once

#include "room/model.h"

/* Carries a message out, and posts its `ack` or its `error`. */
void dispatch(Room *room, Client *client, const json_t *json);
