/* A room for one person and bots, which goes on from a match that may have begun. */
#pragma once

#include "bots/bot.h"
#include "game/match.h"
#include "room/room.h"

/* It only borrows, and outlives its room. */
typedef struct {
    const Match *match;
    const Bot *const *bots; /* by seat; NULL for the person */
    Cast cast;
    /* Each roll and each bot's decision follows from this and the moves so far, whatever else happens. */
    uint64_t seed;
    /* On an open floor each bot gets one word, and then they wait for the person to move or pass. */
    bool takes_turns;
} Solo;

/* `*client` has the person's seat already. Bots pause only where the floor is open. */
Room *solo_open(const Venue *venue, void *owner, const Solo *solo, void *socket, Client **client, Millis now);

/* The person lets the bots go on at once. False if none has anything to say. */
bool solo_pass(Room *room, Millis now);

/* The game as it stands, secrets included: for saving. */
const Match *solo_match(const Room *room);
