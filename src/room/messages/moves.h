/* People's moves: each id gets one answer, and each refusal its reason. */
#pragma once

#include "room/messages/message.h"

extern const MessageType MOVES_MESSAGES[];
