/* Coming and going: taking a seat, watching, sitting out and leaving. */
#pragma once

#include "room/messages/message.h"

extern const MessageType JOINING_MESSAGES[];
