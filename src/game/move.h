/* Moves as text. The seat in front of a recorded move ("2 play gun") is not part of these. */
#pragma once

#include "game/seat.h"

enum {
    MOVE_MOST_CHARACTERS = 250, /* the longest deal fits */
    MOVE_SIZE = 256,            /* with a seat in front */
    MOVE_MOST_WORDS = 80,       /* and so do its words */
    LISTED_MOVE_SIZE = 24,      /* a listed move is short: `offer` stands bare */
    MOST_LISTED_MOVES = 96,
};

typedef struct {
    char text[MOVE_SIZE];
} MoveText;

/* Appends a word, after a space unless it is the first. */
void move_add_word(MoveText *move, const char *word);
void move_add_number(MoveText *move, int number);

typedef struct {
    int count;
    char moves[MOST_LISTED_MOVES][LISTED_MOVE_SIZE];
} MoveList;

void move_list_add(MoveList *list, const MoveText *move);

/* A move cut at its spaces. `word` points into `letters`, so pass it by address. */
typedef struct {
    int count;
    const char *word[MOVE_MOST_WORDS];
    char letters[MOVE_MOST_CHARACTERS + 1];
} Words;

/* At least one word, or an error. */
bool words_split(const char *text, Words *words, Error *error);

/* Word `at` as a number from 0 to `most`. `what` names it in the error: "a seat". */
bool words_number(const Words *words, int at, const char *what, int most, int *number, Error *error);

/* Word `at` as its place in `choices`, which ends in NULL. */
bool words_choice(const Words *words, int at, const char *what, const char *const *choices, int *choice,
                  Error *error);

/* Refuses any word from `at` on. */
bool words_end(const Words *words, int at, Error *error);

/* The first word as its place in `verbs`, where chance's come first. Refuses chance's move from a seat, and a
 * seat's move from chance. */
bool words_verb(const Words *words, Seat seat, const char *const *verbs, int first_for_seats, int *verb,
                Error *error);
