/* The teacher's plan: named treatments, the one that each table plays next, and who may know of them. */
#pragma once

#include "class/stored.h"

enum { CLASS_MOST_TABLES = 20, MOST_TREATMENTS = 8 };

/* A plan that has been read and found playable, but is not yet the class's. */
typedef struct {
    const Game *game;
    Design design;
    int table_count;
    int treatment_at[CLASS_MOST_TABLES]; /* places in the design's treatments */
    int seats_at[CLASS_MOST_TABLES];
} Arrangement;

/* From "tables", "treatments", "rotate", "options" and, when the class opens, "game". Call arrangement_free
 * even after a failure. */
bool arrangement_read(const Room *room, const json_t *json, Arrangement *arrangement, Error *error);
/* For a room that has as many tables as the arrangement. */
void arrangement_adopt(Room *room, Arrangement *arrangement);
void arrangement_free(Arrangement *arrangement);

/* Whether what was restored is a plan that the tables follow. */
bool treatments_fit(const Room *room);
/* Its place in the design, or -1. */
int treatment_index(const Design *design, const char *name);
const char *treatment_preset(const Game *game, const Treatment *treatment);
/* Notes on the table that its game is played under the treatment of this name. */
void treatment_begin(const Class *class, Table *table, const char *name);
/* Gives the table the treatment that follows its last, if they rotate. */
void treatment_rotate(const Room *room, Table *table);

bool treatments_are_shown(const Class *class, bool for_teacher);
/* Programs that open a class with presets alone have always been able to watch them. */
bool presets_are_shown(const Class *class, bool for_teacher);
/* Add the overview's keys for the plan, and for one table. */
void treatments_write(const Class *class, bool for_teacher, Text *out);
void treatments_write_table(const Class *class, const Table *table, bool for_teacher, Text *out);
