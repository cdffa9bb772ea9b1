/* What students and their teacher are shown of the questions. */
#pragma once

#include "room/model.h"

/* Adds "questions" and "corrections" to a student's state, unless they would be empty. */
void asking_write_open(const Room *room, const Person *person, Text *out);
/* Adds "survey" to the teacher's overview, in a class that asks anything: how far the students are. */
void asking_write_progress(const Room *room, Text *out);
