/* What one device says for the people who share it. See room/device.h. */
#pragma once

#include "room/messages/message.h"

/* For whom the device makes this move, or NO_SEAT. Unless that seat's cover is lifted, the answer depends on
 * no secret. */
Seat passing_mover(const Message *message, const char *move, Error *error);
/* Nobody has the device, and nothing waits to be seen. */
bool passing_check_in_middle(const Table *table, Error *error);
