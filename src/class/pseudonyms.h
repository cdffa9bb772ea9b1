/* The numbers that stand for students in a class's data. */
#pragma once

#include "room/model.h"

/* The N of "Student N", which never changes. Whoever has none yet gets one now, together with all other
 * students who lack one and in random order, so that the order of joining does not give it away. */
int pseudonym_of(Room *room, Person *person);
