/* The search for a seating that costs little. It knows students and tables only as numbers from 0. */
#pragma once

#include "base/rng.h"

/* Costs come in grades, so that no sum of one grade outweighs the next. */
enum { COST_SLIGHT = 1, COST_HEAVY = 256, COST_LAST_RESORT = 256 * COST_HEAVY };

typedef struct {
    int students, tables;
    int *pair_costs;  /* of two students sharing a table: [one * students + other], the same both ways */
    int *table_costs; /* of a student's being at a table: [student * tables + table] */
    int *table_of;    /* for each student */
} Mixing;

/* With all costs 0, and everybody at the first table. */
Mixing mixing_make(int students, int tables);
void mixing_free(Mixing *mixing);
/* Moves students to tables where they themselves cost less, as far as each table's size stays from `least` to
 * `most`. Then it evens the sizes out, where that costs them no more. True if anybody moved. */
bool mixing_resize(Mixing *mixing, const int *least, const int *most);
/* Lets students swap tables, so each table keeps its size. It does a bounded amount of work. */
void mixing_improve(Mixing *mixing, Rng *rng);
