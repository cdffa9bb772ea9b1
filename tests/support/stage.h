/* A venue for one room, with no sockets and no disk, and a clock that moves only when told. */
#pragma once

#include "room/room.h"

enum { STAGE_MOST_PHONES = 128, STAGE_MOST_QUESTIONS = 64, SECONDS = 1000, MINUTES = 60 * SECONDS };

typedef struct Stage Stage;

typedef struct {
    Stage *stage;
    Client *client; /* NULL while it is not connected */
    bool turned_out;
    char token[80];
    Text heard; /* every message, a line each */
    Text state; /* the latest `state` or `class` */
} Phone;

struct Stage {
    Venue venue;
    Rng rng;
    Millis now;
    Room *room;
    char teacher_token[64];

    Text stored;
    json_t *games;    /* the kept records as strings, by id */
    const Save *save; /* on its way */
    bool disk_full, disk_unreadable;
    Text notes;

    Question *questions[STAGE_MOST_QUESTIONS];
    int question_count;
    Phone phones[STAGE_MOST_PHONES];
    int phone_count;
    void (*overhear)(Phone *phone, const char *message); /* if set, it takes the place of `heard` */
};

/* With the shipped deck, the usual pauses and no room yet. */
Stage *stage_make(uint64_t seed);
void stage_free(Stage *stage);

/* In JSON that is passed to these functions, ' stands for ". */
bool stage_open(Stage *stage, const char *request, Error *error);

/* Writes the save that is on its way, without telling the room. */
void stage_write(Stage *stage);
/* Writes it unless the disk is full, and tells the room. */
void stage_end_save(Stage *stage);
void stage_answer_question(Stage *stage);
/* Until no save and no question is out. */
void stage_settle(Stage *stage);
void stage_wait(Stage *stage, Millis time);
/* Like kill -9: phones are cut off, and a save that is on its way is lost. */
bool stage_restart(Stage *stage, Millis downtime, Error *error);

Phone *phone_make(Stage *stage);
/* Connects if need be, and does not settle. */
PRINTF_LIKE(2) void phone_send(Phone *phone, const char *format, ...);
void phone_send_bytes(Phone *phone, const char *message, size_t length);
void phone_hang_up(Phone *phone);
