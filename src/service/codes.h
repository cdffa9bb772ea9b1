/* Room codes: read aloud across a room, so they have no vowels, digits or look-alikes, and no letter case. */
#pragma once

#include "room/room.h"

#define CODE_LETTERS "BCDFGHJKMNPQRSTVWXZ"

enum { CODE_MOST_LENGTH = ROOM_CODE_SIZE - 2 };

typedef struct {
    char text[ROOM_CODE_SIZE];
} Code;

/* Takes " kq tx " as KQTX. What is too long is cut, to a length that no code has. */
Code code_read(const char *typed);

/* The fewest letters, and at least four, with which a guess has under one chance in 1,000 of a room. */
int code_length_for(int rooms, const char *first_letters);

Code code_draw(int length, const char *first_letters, Chance chance);

/* Its error has the code "usage". */
bool code_check_letters(const char *letters, Error *error);
