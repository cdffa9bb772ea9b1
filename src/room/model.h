/* A room in memory: what is stored of it, and around that its connections and its unfinished work, which
 * outlast a failed save. The parts of this folder call each other in one direction only, from the top:
 *
 *     room, solo               what a venue calls
 *     cycle                    take inputs, save, and only then tell
 *     messages/, news, restore what clients say; what they are shown; reading the store
 *     state, bot_seats, presence, play
 *     device                   a table that shares one
 *     pace, timers, chat, notices, recent, table, plan, answers, people, tokens
 *     journal, outbox          what waits to be saved, and to be sent
 *     stored, values, codec    what is stored, and how */
#pragma once

#include "room/class_hooks.h"
#include "room/solo_setup.h"

enum { SECOND = 1000, KEY_LEAST_LETTERS = 22, KEY_MOST_LETTERS = 64 };

typedef enum { ROLE_STRANGER, ROLE_SPECTATOR, ROLE_MEMBER, ROLE_TEACHER } RoleKind;

/* A newcomer's wish for the seat of somebody who is away. */
typedef struct {
    int number; /* 0 for none */
    int person;
    char key[KEY_MOST_LETTERS + 1]; /* the token to be */
} SeatAsk;

typedef struct {
    RoleKind kind;
    int person;         /* a member's id */
    int table;          /* that a spectator watches; 0 for the overview of a class */
    TokenDigest screen; /* of a spectator's key */
    bool is_known;      /* one of the KnownScreens, even if it has no key */
    SeatAsk ask;
    Seat lifted; /* whose secrets this connection of a shared device shows */
} Role;

struct Client {
    void *socket; /* NULL once it has closed */
    Role role;
    Role told_role; /* as it was when all was last stored */
    bool needs_state;
    int queued; /* messages among the room's inputs */
};

/* A message from a client, the closing of a client (with no message), or a bot's answer. */
typedef struct {
    Client *client;
    json_t *message;
    Question *question;
} RoomInput;

/* A message that waits for the save. */
typedef struct {
    Client *client;
    Text text;
    bool before_state;
} Outgoing;

typedef struct {
    size_t stored_length, snapshot_length; /* the store holds a snapshot and the entries after it */
    Text unsaved;                          /* entries, or the snapshot that has taken their place */
    bool needs_snapshot;                   /* something changed that no entry tells */
    bool store_differs; /* the room has been restored since, so the next save replaces it */
    Millis written_at;
    ARRAY(KeptGame) games;
    int move_count;
} Journal;

typedef enum { ROOM_OPENING, ROOM_OPEN, ROOM_EXPIRING, ROOM_ERASING, ROOM_CLOSED, ROOM_LOST } RoomLife;

struct Room {
    StoredRoom stored;
    Class *class;    /* NULL for a single table */
    Teacher teacher; /* of a class */

    int64_t version;
    const Venue *venue;
    const Solo *solo; /* or NULL */
    void *owner;
    RoomLife life;
    Millis now, active_at, host_away_since;
    Millis retry_at;         /* after a failed save, bots and timers wait until then */
    Millis watchers_turn_at; /* the watchers of a class get no newer overview before then */
    bool watchers_behind;
    int games_stored;
    ARRAY(Client *) clients;
    ARRAY(Outgoing) outbox;
    ARRAY(const char *) notes;
    ARRAY(RoomInput) inputs;
    int inputs_handled; /* the first so many inputs wait for the save */
    Journal journal;
    Save save;
    bool saving;
    bool unwritable; /* the inputs of a failed save are being answered */
};

static inline Table *table_numbered(const Room *room, int number)
{
    return room->stored.tables.items[number - 1];
}

static inline Millis earlier(Millis one, Millis other)
{
    return one < other ? one : other;
}

static inline Millis later(Millis one, Millis other)
{
    return one > other ? one : other;
}
