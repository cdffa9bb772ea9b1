/* The promises of a room, checked on every message that it sends: versions grow; a view is what the stored
 * game shows that seat, and goes to the seat's owner; an id gets one answer; an acknowledged move is stored
 * once, and a line is said once, to the audience that it was written for. */
#pragma once

#include "support/saved_room.h"
#include "support/stage.h"

typedef struct {
    int person, key;  /* ids count for one token */
    MoveText move;    /* empty for a chat line that is sent `once` */
    bool is_unique;   /* no other move reads the same */
    size_t ledger_at; /* the saved room's, when it was first sent */
    int clearings;
    uint64_t heard_by; /* of a line: a bit for each phone */
    char *answer;      /* the first one that is final */
} SentMove;

/* What a phone knows of itself from its latest state. */
typedef struct {
    int64_t version;
    int person, table;
    Seat seat;
    bool shut_out; /* its latest history was `withheld` */
} Bearings;

typedef struct {
    SavedRoom saved_room;
    SentMove *sent; /* a move's id is its place here */
    int sent_count;
    Bearings bearings[STAGE_MOST_PHONES];
    int64_t shared_version[SAVED_ROOM_MOST_TABLES + 1];
    Text shared[SAVED_ROOM_MOST_TABLES + 1]; /* what follows the view in a state of that version */
    int acks, repeats, not_saved, gallery_lines, shut_outs;
} Promises;

/* Gives the id under which to send it. */
int promises_add_move(Promises *promises, int person, int key, const MoveText *move, bool is_unique);

void promises_check_message(Promises *promises, const Phone *phone, const char *message);

/* Checks that no move was played twice or against its answer, and frees all. */
void promises_end(Promises *promises);
