#pragma once

#include "class/columns.h"
#include "room/model.h"

/* A row for each answer and each skip. Without `free_text`, the questions that take it have none. */
void export_answers(Room *room, CsvRow row, bool free_text);
