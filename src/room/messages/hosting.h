/* What the host, or the teacher, may do. */
#pragma once

#include "room/messages/message.h"

extern const MessageType HOSTING_MESSAGES[];
