/* A room is all that one code opens: a table of people, or a class of tables. It speaks docs/protocol.md and
 * does no I/O. Its venue hands it inputs, each with the time, and carries out what it asks for.
 *
 * A room has at most one save on its way. Until the venue reports on that save the room shows nobody anything
 * and queues its inputs. If the save failed, the room goes back to what is stored and refuses those inputs
 * itself. So the venue sends every message at once, and holds nothing back.
 *
 * Call a room from one thread. After any call, look at room_next_wake and room_is_closed. */
#pragma once

#include "game/game.h"

enum {
    ROOM_FORMAT = 1, /* of what is stored */
    ROOM_CODE_SIZE = 16,
    ROOM_ID_SIZE = 32,
    GAME_ID_SIZE = 48,
    TOKEN_HASH_SIZE = 32,
    ROOM_MOST_CLIENTS = 100,
    CLASS_MOST_CLIENTS = 600,
};

/* Milliseconds since 1970. They never run backwards while a room is in memory. */
typedef int64_t Millis;
#define NEVER INT64_MAX

typedef struct Room Room;
typedef struct Client Client;     /* one connection to a room */
typedef struct Question Question; /* for a bot to think about */

/* A finished game, to be kept beyond its room. */
typedef struct {
    char id[GAME_ID_SIZE]; /* the room's id, "-" and a number */
    char *record;          /* with one more key, "names" */
} KeptGame;

typedef enum {
    SAVE_APPEND,  /* add `text` to what is stored for the room */
    SAVE_REPLACE, /* store `text` in place of all that is */
    SAVE_EXPIRE,  /* drop the room's text, and a class's kept games too */
    SAVE_ERASE,   /* the same, because its teacher deleted it */
} SaveKind;

/* One transaction. All of it stays valid and unchanged until room_saved or room_free. */
typedef struct {
    SaveKind kind;
    const char *text; /* lines of JSON */
    size_t length;
    const KeptGame *games; /* to add, or to overwrite */
    int game_count;
    int move_count; /* how many moves of seats this adds, for metrics */
} Save;

/* What all rooms share; it outlives them. `owner` and `socket` are the venue's own pointers, as it gave them.
 * No function here may call back into a room. */
typedef struct {
    const Game *const *games; /* ends in NULL */
    Deck *deck;               /* for rooms that bring none */
    Chance chance;            /* deals, coins and tokens come from it */
    int bot_delay; /* a bot's usual pause in milliseconds: 1000 suits people, and 0 is none at all */
    bool no_rate_limits;
    Millis room_life, class_life; /* how long one lasts with no change and nobody connected */

    void (*hash)(const char *token, uint8_t hash[TOKEN_HASH_SIZE]);
    void (*send)(void *socket, const char *message, size_t length);
    /* A `state` or a `class`. If it `replaces` the one before, and that one is still waiting for a slow
     * reader, it may take that one's place in the queue. */
    void (*send_state)(void *socket, const char *message, size_t length, bool replaces);
    /* To make room for another. Read no more from it, close it, and call room_disconnect as usual. */
    void (*hang_up)(void *socket);
    /* Answer with room_saved. */
    void (*save)(void *owner, const Save *save);
    /* After a failed save: appends the text that room_restore would be given. False if it can't be read. */
    bool (*load)(void *owner, Text *text);
    /* Call question_think on any thread, then room_answer; or question_free, if the room has gone. */
    void (*ask)(void *owner, Question *question);
    /* For the log: a word such as "game_started", once it is stored. Never a secret or a name. */
    void (*note)(void *owner, const char *event);
} Venue;

/* From the body of POST /api/rooms. Appends the body of the answer to `reply`, which is to be sent once the
 * first save, asked for before this returns, has succeeded. If that save fails, the room closes. */
Room *room_open(const Venue *venue, void *owner, const char *code, const json_t *request, Millis now,
                Text *reply, Error *error);

/* From the text of the last SAVE_REPLACE and every SAVE_APPEND since, joined in order. Asks for nothing.
 * Its idle time starts anew: only the venue knows how long ago it was last in use. */
Room *room_restore(const Venue *venue, void *owner, const char *text, size_t length, Millis now,
                   Error *error);

/* Frees its clients too. */
void room_free(Room *room);

/* NULL when the room has all the connections that it takes, and each of them has joined or watches. */
Client *room_connect(Room *room, void *socket, Error *error);
void room_receive(Room *room, Client *client, const char *message, size_t length, Millis now);
/* Nothing more is sent to the socket, and the client may not be used again. */
void room_disconnect(Room *room, Client *client, Millis now);

void room_saved(Room *room, bool stored, Millis now);

void question_think(Question *question);
/* Takes the question back. */
void room_answer(Room *room, Question *question, Millis now);
void question_free(Question *question);

/* When to call room_wake; it may be past, or NEVER. Waking early does no harm. */
Millis room_next_wake(const Room *room);
void room_wake(Room *room, Millis now);

/* It expired or was deleted, and its clients were told; or it is lost. Close their sockets and call
 * room_free. */
bool room_is_closed(const Room *room);
/* A save failed, and what is stored could not be read back. Its clients should try again. */
bool room_is_lost(const Room *room);

const char *room_code(const Room *room);
/* The id of the latest finished game that is stored, or false. */
bool room_last_game(const Room *room, char id[GAME_ID_SIZE]);
