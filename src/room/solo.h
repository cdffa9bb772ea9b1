/* A room for one person and bots, which goes on from a match that may have begun. */
#pragma once

#include "room/room.h"
#include "room/solo_setup.h"

/* `*client` has the person's seat already. Bots pause only where the floor is open. */
Room *solo_open(const Venue *venue, void *owner, const Solo *solo, void *socket, Client **client, Millis now);

/* The person lets the bots go on at once. False if none has anything to say. */
bool solo_pass(Room *room, Millis now);

/* The game as it stands, secrets included: for saving. */
const Match *solo_match(const Room *room);
