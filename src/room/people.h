/* Who is in the room: names, places at the tables, and whose client is whose. */
#pragma once

#include "room/model.h"

Person *person_find(const Room *room, int id);
Person *client_person(const Room *room, const Client *client);
/* NULL for a stranger, and for a client that follows a whole class. */
Table *client_table(const Room *room, const Client *client);
bool person_is_present(const Room *room, const Person *person);
/* In a room that is played on one device. Its people are present with it. */
bool device_is_connected(const Room *room);

/* Whose name reads like this one, or NULL. */
const Person *namesake_of(const Room *room, const char *name);
/* Replaces a name with "Seat 3". */
void name_after_seat(char **name, Seat seat);
bool name_check(const Room *room, const char *name, Error *error);
/* The same for a new name, which may read like the bearer's old one. */
bool name_check_for(const Room *room, const Person *bearer, const char *name, Error *error);

Person *person_add(Room *room, Table *table, const char *name);
Person *person_add_bot(Room *room, Table *table, const char *level);
void person_put_first(Room *room, Person *person);
/* Seats follow the order of the room's people, so these two draw seats. */
void person_put_anywhere(Room *room, Person *person);
void people_shuffle(People *people, Chance chance);
/* A seat in a finished game is left to a placeholder, and taken back from one. */
void person_change_table(Room *room, Person *person, Table *to);
void person_delete(Room *room, Person *person);
/* The heir takes the other's place, seat and score, and the other is deleted. */
void person_succeed(Room *room, Person *heir, Person *other);

/* Whether the person is dealt into the table's next game. */
bool person_will_play(const Person *person, const Table *table);
int table_player_count(const Room *room, const Table *table);
/* Counts those who sit out one game too. */
int table_places_taken(const Room *room, const Table *table);
bool table_check_space(const Room *room, const Table *table, Error *error);
bool room_check_space(const Room *room, Error *error);
