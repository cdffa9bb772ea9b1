/* Cuts a rule into words, and matches them against patterns. Case and typography end here. */
#pragma once

#include "deck/rule.h"

enum { NOT_A_NUMBER = -1, NO_MATCH = -1, RULE_MOST_TOKENS = RULE_MOST_CHARACTERS };

/* The optional words that stood before a token. They name no cards, but show where a part begins. */
typedef enum {
    LEAD_NOUN = 1, /* "number", "cards" */
    LEAD_PLURAL = 2,
    LEAD_A = 4,
    LEAD_THE = 8,
    LEAD_ALL = 16,
    LEAD_OTHER = 32,
    LEAD_EVERY_OTHER = 64,
    LEAD_PLAYER = 128, /* "players with" */
} Lead;

typedef struct {
    char word[24];        /* in lower case; "-" for any dash, other marks for themselves; "" at the end */
    char typed[24];       /* once synonyms are replaced: the first word that this one stands for */
    const char *spelling; /* inside the rule's text */
    int spelling_length;
    int number; /* from digits or a number's name */
    unsigned lead;
} Token;

/* From "zero" to "twenty", each at its own place, and then NULL. */
extern const char *const NUMBER_NAMES[];

/* Ends `tokens` with an empty word. */
bool tokens_read(const char *text, Token tokens[RULE_MOST_TOKENS + 1], Error *error);

/* How many tokens the pattern takes from the start, or NO_MATCH. Its items are divided by spaces:
 *   a|b  either word      #  a number                &a  is next, but is not taken
 *   a?   may be missing   @  a number or "this"      !a  is not next
 *                         $  whatever ends a part                                      */
int tokens_match(const Token *tokens, const char *pattern);
bool tokens_fit(const Token *tokens, const char *pattern);

/* Whether it was typed as one of "a|b|c". */
bool token_was(const Token *token, const char *choices);

/* "twenty-one" is no range, and "twenty one" no list. */
bool tokens_spell_a_large_number(const Token *tokens);
