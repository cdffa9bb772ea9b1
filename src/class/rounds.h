/* A class's rounds. Tables that start together play the same round, and no table and no student plays a round
 * twice. A rehearsal and a false start are no round. */
#pragma once

#include "class/stored.h"

/* Each acts on the table numbered `only`, or with 0 on all, and succeeds if any table starts. */
bool rounds_start(Room *room, int only, Error *error);
bool rounds_rehearse(Room *room, int only, Error *error);
/* While the game that has ended is still on the table. */
void rounds_end(Room *room, Table *table);
/* Notes who plays the game on the table. */
void rounds_add_lineup(Class *class, const Table *table);

/* Of a game that is being ended: it never got past the talk that comes before the table is ready. */
bool is_false_start(const Table *table);
/* 0 before the first. */
int rounds_latest(const Class *class);
/* The round that the table would play if it started now, by itself. */
int rounds_next(const Room *room, const Table *table);

bool lineup_has(const Lineup *lineup, const Person *person);
/* Counts, for each of the design's treatments, the rounds that the person has played under it. Gives the
 * least. */
int treatments_met(const Class *class, const Person *person, int *times);

/* Numbers of students, among those who play next. */
typedef struct {
    int unmet;   /* have yet to meet some treatment */
    int repeats; /* are about to play a treatment again, while they have played another less often */
} Rotation;
Rotation rounds_rotation(const Room *room);
