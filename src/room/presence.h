/* Who is there: what each connection is to the room, and the host's role. */
#pragma once

#include "room/model.h"

/* Also sees to it that the client gets a state, and that its table learns who is away. */
void client_become(Room *room, Client *client, Role role);
/* Sends `welcome` and the chat so far. */
void client_welcome(Room *room, Client *client, const char *token, Role role);
/* Welcomes the client, if the token is the teacher's or a person's. */
bool client_come_back(Room *room, Client *client, const char *token);
/* Takes the person out of the room, telling their clients why. */
void person_dismiss(Room *room, Person *person, const char *reason);

/* Starts or stops the grace that an absent host has. */
void host_note_absence(Room *room);
Millis host_handover_at(const Room *room);
/* Once the grace is over, passes the role on. */
void host_keep_present(Room *room);

void client_set_ask(Room *room, Client *client, SeatAsk ask);
/* The first of the clients whose ask has this number, or NULL. */
Client *client_asking(const Room *room, int number);
/* Tells the client why its ask has ended. */
void client_refuse_ask(Room *room, Client *client, const Error *error);
/* Whether this person's seat could be handed over. `person` may be NULL. */
bool person_check_away(const Room *room, const Person *person, Error *error);
/* Ends the asks for seats that are no longer to be had. */
void asks_review(Room *room);
