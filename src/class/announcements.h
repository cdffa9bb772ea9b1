/* What the teacher tells the class, or one table. Each is a chat line at its tables. For a while it also
 * stays in the states of those for whom it was meant, so that it reaches a phone that slept, wherever its
 * student sits. */
#pragma once

#include "room/messages/message.h"

#define ANNOUNCEMENT_FIELDS(FIELD)                                                                           \
    FIELD(Count, number, "n", REQUIRED)                                                                      \
    FIELD(String, text, "text", REQUIRED)                                                                    \
    FIELD(Moment, until, "until", IF_SET)   /* after which students are no longer shown it */                \
    FIELD(Count, table, "table", IF_SET)    /* 0 for the whole class */                                      \
    FIELD(Counts, people, "people", IF_SET) /* who were at that table */
STORED_STRUCT(Announcement, ANNOUNCEMENT_FIELDS)
STORED_ARRAY(Announcements, Announcement)

/* The teacher's `chat`, whose text has been checked. */
bool announce(Message *message, const char *text, Error *error);
/* Adds "announcements", if there are any: the latest for this person, or with NULL for the teacher. */
void announcements_write(const Room *room, const Person *person, Text *out);
