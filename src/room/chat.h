/* Chat, table talk, and the gallery where the eliminated talk among themselves: who may read what. */
#pragma once

#include "room/model.h"

bool is_in_gallery(const Table *table, const Person *person);

/* Both take the line over. The first only adds it to the table's; the second also stores and sends it. */
void chat_keep(Table *table, ChatLine line);
void chat_say(Room *room, Table *table, ChatLine line);
bool chat_has_gallery(const Table *table);
void chat_close_gallery(Table *table);
void chat_post_history(Room *room, Client *client, bool even_if_empty);
/* To each client of this person. */
void chat_post_histories(Room *room, const Person *person);

/* Erases all that the person said, and lets no further screen become known. */
void chat_ban(Room *room, const Person *person);
void room_set_locked(Room *room, bool locked);
bool screen_is_known(const Room *room, const TokenDigest *key);
