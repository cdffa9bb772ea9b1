/* New tables and seats for everybody. */
#pragma once

#include "room/model.h"

/* Between rounds. Where treatments rotate, each student first of all gets one that they have played least, or
 * with `keep_treatments` the one that their table would have played next. Then they get as few old
 * table-mates as the search finds. Finished games and the chat leave the tables. */
bool shuffle_students(Room *room, bool keep_treatments, Error *error);
