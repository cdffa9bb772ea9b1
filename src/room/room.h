/* A room is all that one code opens: a table of people, or a class of tables. It speaks docs/protocol.md and
 * does no I/O. Its venue hands it inputs, each with the time, and carries out what it asks for.
 *
 * A room has at most one save on its way. Until the venue reports on that save the room shows nobody anything
 * and queues its inputs. If the save failed, the room goes back to what is stored and refuses those inputs
 * itself. So the venue sends every message at once, and holds nothing back.
 *
 * Call a room from one thread. After any call, look at room_next_wake and room_is_closed. */
#pragma once

#include "room/venue.h"

/* From the body of POST /api/rooms. Appends the body of the answer to `reply`, which is to be sent once the
 * first save, asked for before this returns, has succeeded. If that save fails, the room closes. */
Room *room_open(const Venue *venue, void *owner, const char *code, const json_t *request, Millis now,
                Text *reply, Error *error);

/* From the text of the last SAVE_REPLACE and every SAVE_APPEND since, joined in order. Asks for nothing.
 * Its idle time starts anew: only the venue knows how long ago it was last in use. */
Room *room_restore(const Venue *venue, void *owner, const char *text, size_t length, Millis now,
                   Error *error);

/* Frees its clients too. */
void room_free(Room *room);

/* NULL when the room has all the connections that it takes, and each of them has joined or watches. */
Client *room_connect(Room *room, void *socket, Error *error);
void room_receive(Room *room, Client *client, const char *message, size_t length, Millis now);
/* Nothing more is sent to the socket, and the client may not be used again. */
void room_disconnect(Room *room, Client *client, Millis now);

void room_saved(Room *room, bool stored, Millis now);

/* Takes the question back. */
void room_answer(Room *room, Question *question, Millis now);

/* When to call room_wake; it may be past, or NEVER. Waking early does no harm. */
Millis room_next_wake(const Room *room);
void room_wake(Room *room, Millis now);

/* It expired or was deleted, and its clients were told; or it is lost. Close their sockets and call
 * room_free. */
bool room_is_closed(const Room *room);
/* A save failed, and what is stored could not be read back. Its clients should try again. */
bool room_is_lost(const Room *room);

const char *room_code(const Room *room);
/* The id of the latest finished game that is stored, or false. */
bool room_last_game(const Room *room, char id[GAME_ID_SIZE]);
