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
    /* Answers the teacher's `chat`, whose text has been checked. */
    bool (*announce)(Message *message, const char *text, Error *error);
    /* Somebody is about to leave, be removed, or lose their seat to another member. */
    void (*person_leaves)(Room *room, Person *person);
    /* Reads what journal_class wrote. */
    bool (*restore_entry)(Room *room, const json_t *entry, Error *error);
    /* Adds the class's own keys to a member's `state`. */
    void (*write_for_member)(const Room *room, const Person *person, Text *out);
    /* Adds the class's own keys to the message `class`. */
    void (*write_overview)(const Room *room, bool for_teacher, Text *out);
};
