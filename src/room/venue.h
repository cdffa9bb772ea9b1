/* What a room needs from the program that holds it: a server, a terminal or a test. See room/room.h. */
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
typedef struct Client Client;         /* one connection to a room */
typedef struct ClassHooks ClassHooks; /* class/class.h has them */
typedef struct Question Question;     /* for a bot to think about */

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
    const Game *const *games;  /* ends in NULL */
    const ClassHooks *classes; /* NULL where there are to be no classes */
    Deck *deck;                /* for rooms that bring none */
    Chance chance;             /* deals, coins and tokens come from it */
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
    /* Only for classes: appends the record of a kept game. False if it is gone or can't be read. */
    bool (*load_game)(void *owner, const char *id, Text *record);
    /* Call question_think on any thread, then room_answer; or question_free, if the room has gone. */
    void (*ask)(void *owner, Question *question);
    /* For the log: a word such as "game_started", once it is stored. Never a secret or a name. */
    void (*note)(void *owner, const char *event);
} Venue;

void question_think(Question *question);
void question_free(Question *question);
