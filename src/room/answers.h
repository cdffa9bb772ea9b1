/* The answers that senders have had. Past the limits, the oldest are forgotten. */
#pragma once

#include "room/model.h"

enum { MOST_ACCEPTED_IDS = 2048, MOST_REFUSED_IDS = 64 };

/* It is stored, so it may never change. */
IdDigest id_digest(const char *id);

/* Of a person or, with 0, of the teacher. NULL when there is no such sender. */
Answers *answers_of(Room *room, int sender);
/* Takes `refusal` over; NULL means an `ack`. */
void answers_add(Answers *answers, IdDigest id, char *refusal);
/* False for a new id. Else gives its refusal, or NULL. */
bool answers_find(const Answers *answers, IdDigest id, const char **refusal);
