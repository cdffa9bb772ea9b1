/* Telling clients what has changed, once it is stored. */
#pragma once

#include "room/model.h"

/* The outbox, and around it the states that are due. */
void news_send(Room *room);
/* When the watchers of a class are due an overview, or NEVER. */
Millis news_next(const Room *room);
