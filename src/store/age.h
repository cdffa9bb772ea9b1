/* The store's own clock, by which rooms and games grow old. Not for use outside store/.
 *
 * The machine's clock can be wrong by years, and what has been erased can't be had back. So the store counts
 * the time for which a server has run, and its short stops. A longer stop looks just like a wrong clock. */
#pragma once

#include "store/database.h"

/* The time to go on from, at a start. */
int64_t age_resume(Database *database, int64_t wall);

/* Records both clocks, within a transaction. */
bool age_note(Database *database, int64_t now, int64_t wall);
