/* What everybody at a table should learn, even a screen that was away when it happened: notices and the
 * last result. */
#pragma once

#include "room/model.h"

/* The caller may add to the notice at once. */
Notice *table_notify(Room *room, Table *table, NoticeKind kind, const Person *person);
/* Of the finished game on the table. */
void table_keep_result(Table *table);
/* Leaves no trace of a removed person's name. */
void notices_forget_person(Table *table, const Person *person);
