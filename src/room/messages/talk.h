/* Chat; and the game in words, for a client that holds no rules and draws no cards. */
#pragma once

#include "room/messages/message.h"

extern const MessageType TALK_MESSAGES[];
