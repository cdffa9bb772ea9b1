/* Handing the seat of someone who is away to a newcomer: a player whose phone has died, or a friend. */
#pragma once

#include "room/messages/message.h"

extern const MessageType HANDOVER_MESSAGES[];
