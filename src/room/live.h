/* The parts of people and tables that are not stored. After a restart or a failed save they start afresh, or
 * room/restore.c works them out. */
#pragma once

#include "game/due.h"
#include "room/values.h"

typedef struct Person Person;

/* The move that is selected on a phone, and not yet confirmed. */
typedef struct {
    int decision;
    MoveText move; /* empty for none */
} Intention;

typedef struct {
    bool wants_hint;
    Intention intention;
    int timer_notice; /* of the latest move that the timer made for them in this game, or 0 */
    char timer_move[LISTED_MOVE_SIZE];
    Millis chat_spent_until;
} PersonLive;

typedef struct {
    int least, most; /* players */
} PlanLive;

/* How a long game stood some moves ago. Zeroed, it is the opening. */
typedef struct {
    void *state;
    int move_count;
    size_t cursor; /* in the match's moves */
} Checkpoint;

typedef struct {
    int number; /* from 1 */
    Person *seated[MOST_SEATS + 1];
    bool changed;    /* since its clients were last told */
    Millis bots_at;  /* no bot is asked before then */
    uint64_t ticket; /* of the question that is out, or 0 */
    Floor floor;
    Checkpoint checkpoint;
} TableLive;
