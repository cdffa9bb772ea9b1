/* The games that plots are drawn from, sorted into treatments and tables.
 *
 * The table is the unit of every interval. Students who stay together play alike, so all the games that they
 * play under one treatment are one observation. A table is the same while most of its students are. */
#pragma once

#include "class/stored.h"

/* The first two never hold a rehearsal, and none holds a false start. */
typedef enum { GAMES_OF_STUDENTS, GAMES_WITH_BOTS, GAMES_REHEARSED } GameChoice;

typedef struct {
    ARRAY(const GameResult *) games;
} ObservedTable;

typedef struct {
    const Treatment *treatment; /* NULL for all tables together */
    int left_out;               /* games that have a bot */
    ARRAY(ObservedTable) tables;
} Series;

typedef struct {
    GameChoice choice;
    ARRAY(Series) series;
    int last_round;
} Selection;

/* A treatment whose games are all left out still has its series. It lasts until the class's results change.
 */
Selection selection_make(const Class *class, GameChoice choice, bool by_treatment);
void selection_free(Selection *selection);
