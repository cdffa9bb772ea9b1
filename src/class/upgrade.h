/* Classes that were stored before they had treatments. */
#pragma once

#include "room/model.h"

/* Gives such a class a treatment for each preset, the lineups of its games and its students' pseudonyms. */
void upgrade_class(Room *room);
