/* What a room is made of. Only this folder sees it. Parts marked "live" are not stored: they start afresh
 * after a restart or a failed save. */
#pragma once

#include "bots/bot.h"
#include "game/due.h"
#include "room/answers.h"
#include "room/solo.h"

enum {
    SECOND = 1000,
    TOKEN_DIGEST_SIZE = 2 * TOKEN_HASH_SIZE + 1,
    MOST_LISTED_GAMES = 10,
    MOST_NOTICES = MOST_SEATS,
    KEY_LEAST_LETTERS = 22,
    KEY_MOST_LETTERS = 64,
};

/* A token's hash, in hexadecimal. Empty, it matches no token. */
typedef struct {
    char hex[TOKEN_DIGEST_SIZE];
} TokenDigest;

/* The move that is selected on a phone, and not yet confirmed. */
typedef struct {
    int decision;
    MoveText move; /* empty for none */
} Intention;

/* Somebody at a table, or a bot. */
typedef struct {
    int id;
    char *name;
    char *folded_name;
    char *level; /* of a bot; NULL for people */
    TokenDigest token;
    int table;
    Seat seat; /* in the game on the table */
    int score;
    bool observer;
    bool sits_out;  /* of the next game only */
    bool stand_in;  /* a bot plays the seat */
    bool gone;      /* has left, and is kept only to name a seat */
    bool removed;   /* gone, and not by choice */
    bool temporary; /* a bot for one game */
    Answers answers;

    /* Live. */
    bool wants_hint;
    Intention intention;
    int timer_notice; /* of the latest move that the timer made for them in this game, or 0 */
    char timer_move[LISTED_MOVE_SIZE];
    Millis chat_spent_until;
} Person;

typedef struct {
    int person;
    char *name;
    Seat seat;
    char *text;
    char *phrase; /* a person's quick phrase, or NULL */
    char *reason; /* a bot's table talk, or NULL */
    Seat about;
    int value;
    bool gallery;
} ChatLine;

typedef struct {
    ChatLine *lines;
    int count;
} ChatLog;

typedef enum { NOTICE_HANDED_OVER, NOTICE_TIMED_OUT, NOTICE_REMOVED } NoticeKind;

typedef struct {
    int n;
    int kind; /* a NoticeKind */
    int person;
    char *name, *to;
    bool chosen, ready;
} Notice;

typedef struct {
    int person;
    Seat seat;
    char *name;
} Winner;

/* Of the latest game in a table's `games`. */
typedef struct {
    int round;
    const Game *game; /* NULL while there is none */
    Winner *winners;
    int winner_count;
} LastResult;

/* The screens that may read people's chat while the room is locked. Any screen could be a removed player's,
 * so the list is closed by the lock or by a removal, whichever is first, until the room is next unlocked. */
typedef struct {
    bool closed;
    TokenDigest *keys;
    int key_count;
} KnownScreens;

/* The next game. */
typedef struct {
    const Game *game;
    char *options; /* a JSON object */
    Deck *own_deck;
    int least, most;
} Plan;

/* How a long game stood some moves ago. Zeroed, it is the opening. */
typedef struct {
    void *state;
    int move_count;
    size_t cursor; /* in the match's moves */
} Checkpoint;

typedef struct {
    int number; /* from 1 */
    Plan plan;
    int preset; /* in a class: its place in CLASS_PRESETS */
    bool guided;
    int round;
    Match match; /* zeroed in the lobby */
    Person *seated[MOST_SEATS + 1];
    SeatSet ready;
    /* Each is NEVER when it does not apply. A pause or a restart moves them all on by its length. */
    Millis paused_at, began_at, turn_ends_at, clock_ends_at;
    int games[MOST_LISTED_GAMES], game_count;
    ChatLog chat, gallery;
    Notice *notices;
    int notice_count;
    LastResult last_result;

    /* Live. */
    bool changed;    /* since its clients were last told */
    Millis bots_at;  /* no bot is asked before then */
    uint64_t ticket; /* of the question that is out, or 0 */
    Floor floor;
    Checkpoint checkpoint;
} Table;

typedef struct {
    bool locked, hide_code, chat, gentle;
    int turn_seconds;
} Settings;

/* One game of a class, as JSON. */
typedef struct {
    char *summary; /* for the overview */
    char *seats;   /* for the export */
} Result;

typedef struct {
    TokenDigest teacher;
    Answers answers; /* the teacher's */
    char *options;   /* a JSON object, for every table */
    Result *results;
    int result_count;
} Class;

typedef enum { ROLE_STRANGER, ROLE_SPECTATOR, ROLE_MEMBER, ROLE_TEACHER } RoleKind;

/* A newcomer's wish for the seat of somebody who is away. */
typedef struct {
    int number; /* 0 for none */
    int person;
    char key[KEY_MOST_LETTERS + 1]; /* the token to be */
} Ask;

typedef struct {
    RoleKind kind;
    int person;         /* a member's id */
    int table;          /* that a spectator watches; 0 for the overview of a class */
    TokenDigest screen; /* of a spectator's key */
    bool is_known;      /* one of the KnownScreens, even if it has no key */
    Ask ask;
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
} Input;

/* A message that waits for the save. */
typedef struct {
    Client *client;
    Text text;
    bool before_state;
} Letter;

typedef struct {
    size_t stored_length, snapshot_length; /* the store holds a snapshot and the entries after it */
    Text unsaved;                          /* entries, or the snapshot that has taken their place */
    bool needs_snapshot;                   /* something changed that no entry tells */
    bool store_differs; /* the room has been restored since, so the next save replaces it */
    Millis written_at;
    KeptGame *games;
    int game_count, move_count;
} Journal;

typedef enum { ROOM_OPENING, ROOM_OPEN, ROOM_EXPIRING, ROOM_ERASING, ROOM_CLOSED, ROOM_LOST } RoomLife;

struct Room {
    char code[ROOM_CODE_SIZE], id[ROOM_ID_SIZE];
    int64_t version;
    Settings settings;
    int host; /* a person's id, or 0 */
    Person **people;
    int person_count, people_made;
    Table *tables;
    int table_count, games_made, notices_made;
    KnownScreens screens;
    Class *class; /* NULL for a single table */

    /* Live, and kept through a failed save. */
    const Venue *venue;
    const Solo *solo; /* or NULL */
    void *owner;
    RoomLife life;
    Millis now, active_at, host_away_since;
    Millis retry_at;         /* after a failed save, bots and timers wait until then */
    Millis watchers_turn_at; /* the watchers of a class get no newer overview before then */
    bool watchers_behind;
    int games_stored;
    Client **clients;
    Input *inputs;
    Letter *letters;
    const char **notes;
    int client_count, input_count, letter_count, note_count;
    int inputs_handled; /* the first so many inputs wait for the save */
    Journal journal;
    Save save;
    bool saving;
    bool unwritable; /* the inputs of a failed save are being answered */
};

/* One message being answered. */
typedef struct {
    Room *room;
    Client *client;
    Person *person; /* the sender, if a member */
    Table *table;   /* that person's */
    const json_t *json;
    const char *refusal; /* if set, it is sent in place of the Error */
    Text details;        /* keys to add to the Error */
} Request;

static inline Table *table_numbered(const Room *room, int number)
{
    return &room->tables[number - 1];
}

static inline Millis earlier(Millis one, Millis other)
{
    return one < other ? one : other;
}

static inline Millis later(Millis one, Millis other)
{
    return one > other ? one : other;
}
