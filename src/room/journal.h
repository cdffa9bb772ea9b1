/* What waits to be saved: lines of JSON, in a released format that room/restore.c reads.
 *
 * The first line is a snapshot of the whole room. Frequent changes (a move, an answer, a chat line) each add
 * a short entry; any other change, which is rare, starts again from a new snapshot. */
#pragma once

#include "room/model.h"

/* For any change that no journal entry tells. */
void table_touch(Room *room, Table *table);
void room_touch(Room *room);

void journal_move(Room *room, const Table *table, const char *line, const IdDigest *key);
/* The sender is a person's id, or 0 for the teacher. No refusal means an `ack`. */
void journal_answer(Room *room, int sender, IdDigest key, const char *refusal);
void journal_chat(Room *room, const Table *table, const ChatLine *line);
/* A frequent change to the class, which its hook `restore_entry` reads back. */
void journal_class(Room *room, const Codec *codec, const void *value);
/* An entry that only tells how far the clocks have run. */
void journal_time(Room *room);

/* Of the room's finished game with this number. */
void game_id(const Room *room, int number, char id[GAME_ID_SIZE]);
void journal_keep_game(Room *room, const Table *table, int number);

/* Fills room->save; false when nothing needs saving. */
bool journal_prepare_save(Room *room);
void journal_end_save(Room *room);
