/* A student's answer, from the message to the store and back. */
#pragma once

#include "room/messages/message.h"

bool on_answer(Message *message, Error *error);
/* Reads the journal entry that an answer made. */
bool answering_restore(Room *room, const json_t *entry, Error *error);
