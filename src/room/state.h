/* What clients are shown. In the message `state`, only the view differs with the seat. */
#pragma once

#include "room/model.h"

/* Adds the keys that `state` and `class` share. */
void state_write_table(const Room *room, const Table *table, Text *out);
/* The `room` of a table. */
void state_write_room(const Room *room, const Table *table, Text *out);
/* `shared` is what state_write_room wrote. */
void state_write(const Room *room, const Table *table, const Client *client, const char *shared, Text *out);
/* The message `class`. */
void state_write_overview(const Room *room, bool for_teacher, Text *out);
