/* What a room leaves to the folder above it once it has several tables. The room keeps the teacher's token,
 * the people and the tables; how they are arranged, and what becomes of their games, is the class's. */
#pragma once

#include "room/stored.h"

typedef struct Class Class; /* class/stored.h */
typedef struct Message Message;
typedef struct MessageType MessageType;

struct ClassHooks {
    const Codec *(*codec)(void); /* of a Class, which the room allocates, stores and restores */
    void (*free)(Class *class);
    const MessageType *messages; /* ends in {0} */

    /* Sets the tables up, from the body of POST /api/rooms. */
    bool (*open)(Room *room, const json_t *request, Error *error);
    /* Whether a class could have the tables that were restored. */
    bool (*tables_fit)(const Room *room);
    /* Once the Class has been read too. False if it is damaged. */
    bool (*restored)(Room *room);
    /* Answers the teacher's `start`. */
    bool (*start)(Message *message, Error *error);
    Table *(*table_for_newcomer)(const Room *room, bool observer);
    /* Whether a newcomer's seat is drawn by lot. Otherwise it is the last. */
    bool (*draws_seats)(const Room *room);
    /* While the game is still on the table. `number` is the one under which it is kept, or 0. */
    void (*game_ended)(Room *room, Table *table, int number);
    /* Adds the class's own keys to the message `class`. */
    void (*write_overview)(const Room *room, bool for_teacher, Text *out);
};
