/* Cuts a rule into the words that matter. Case, typography and the optional words end here. */
#pragma once

#include "deck/rule.h"

enum { NOT_A_NUMBER = -1, RULE_MOST_TOKENS = 256 };

typedef struct {
    char word[24];        /* in lower case; "-" for any dash, "," and "." for themselves; "" at the end */
    const char *spelling; /* as typed, inside the rule's text */
    int spelling_length;
    int number; /* from digits or a number's name */
} Token;

/* Ends `tokens` with an empty word. Refuses a word that no rule may hold. */
bool rule_tokenize(const char *text, Token tokens[RULE_MOST_TOKENS + 1], Error *error);
