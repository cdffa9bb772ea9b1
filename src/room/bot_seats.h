/* Bots at a table: for their own seats, for people who are away or late, and for hints. One thinks at a
 * time, after its pause rather than before, so that its answer is fresh. */
#pragma once

#include "room/model.h"

/* When to call bots_ask. */
Millis bots_next(const Room *room, const Table *table);
void bots_ask(Room *room, Table *table);
void bots_take_answer(Room *room, const Question *question);
