/* Who was in the class: names alone and in their own order, so that nothing joins them to the pseudonyms. */
#pragma once

#include "class/columns.h"
#include "room/model.h"

/* A student who leaves has still attended. One who is removed has not. */
void attendance_leave(Room *room, const Person *person);
void export_attendance(const Room *room, CsvRow row);
