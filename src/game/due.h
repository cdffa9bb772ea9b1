/* What is due next in a game: the one rule for who is asked to move, when talk ends and when a game is given
 * up. Rooms and the lab both follow it, and differ only in what takes time. */
#pragma once

#include "game/match.h"

/* Where there are only bots, talk before a draw ends after so many moves for each seat. */
enum { TALK_MOVES_FOR_A_SEAT = 4 };

/* How the bots have used the floor. It starts zeroed, and need not be stored. */
typedef struct {
    SeatSet quiet; /* asked since the last move, and had nothing to say */
    SeatSet asked; /* in this round of the table */
    int talk;      /* moves since chance's last */
} Floor;

/* What the match itself does not know. Zeroed, it is a table of bots with time to spare. */
typedef struct {
    SeatSet people; /* the seats that no bot may move for now */
    SeatSet ready;  /* those of them that are done talking */
    bool out_of_time;
} Sitting;

typedef enum {
    DUE_RESULT,  /* the game is over */
    DUE_CHANCE,  /* roll */
    DUE_BOT,     /* ask one of `bots` */
    DUE_PEOPLE,  /* wait for them */
    DUE_TIME_UP, /* chance plays MOVE_TIME_UP */
    DUE_GIVE_UP, /* with no result: all are quiet, or the match is full */
} DueKind;

typedef struct {
    DueKind kind;
    SeatSet bots; /* that may move, and may have something to say */
} Due;

Due due_next(const Match *match, const Floor *floor, Sitting sitting);

/* Which of `bots` is asked: the next one round the table, or one drawn by lot. NO_SEAT if there are none. */
Seat floor_pass(Floor *floor, SeatSet bots);
Seat floor_draw(SeatSet bots, Rng *lots);

/* After every move, whoever made it. A bot that makes none is added to `quiet` instead. */
void floor_note_move(Floor *floor, Seat mover);
