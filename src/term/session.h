/* A seat's side of docs/protocol.md: it puts what a room says on the console, and sends what is typed. The
 * room may be across a network or in this process. */
#pragma once

#include "term/console.h"

typedef struct Session Session;
struct Session {
    Console *console;
    void (*send)(Session *session, const char *message, size_t length);
    /* May add to the table as the room has told it, and says what the player can do besides moves. */
    void (*add_words)(Session *session, Text *table, Text *next_step);
    const char *refused; /* the words before a refusal's reason */

    json_t *state;   /* the latest; NULL before the first */
    json_t *pending; /* a typed message with no answer yet */
    bool is_telling; /* a `tell` is out, */
    bool is_behind;  /* and the state has changed since */
    int round, moves_told;
};

/* For an id, or a key to a seat. */
typedef struct {
    char text[33];
} RandomWord;
RandomWord random_word(void);

void session_hear(Session *session, json_t *message);
void session_send(Session *session, const json_t *message);

/* Gives the message an id, sends it and takes it over. NULL stands for one that was not valid UTF-8. */
void session_request(Session *session, json_t *message);
json_t *session_move_message(const Session *session, const char *move);

/* Each typed line waits for the answer to the one before, so that a script keeps its order. */
static inline bool session_awaits_answer(const Session *session)
{
    return session->pending || session->is_telling;
}

void session_free(Session *session);
