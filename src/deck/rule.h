/* The rule language: what the text on a loot card may say, and which numbers it names. */
#pragma once

#include "base/text.h"

#include <stdint.h>

enum {
    MOST_NUMBER = 9999,
    RULE_MOST_CHARACTERS = 400,
    RULE_MOST_TERMS = 32,
    RULE_MOST_VALUES = 96,
};

typedef enum {
    TERM_LIST,  /* any number of values */
    TERM_RANGE, /* two values, both included */
    TERM_ABOVE, /* this and the next three: one value */
    TERM_BELOW,
    TERM_AT_LEAST,
    TERM_AT_MOST,
    TERM_EVEN,
    TERM_ODD,
    TERM_PRIME,
    TERM_SQUARE,
    TERM_SINGLE_DIGIT,
    TERM_TWO_DIGIT,
    TERM_MULTIPLE,   /* any number of values */
    TERM_ENDING,     /* one value */
    TERM_CONTAINING, /* one value */
    TERM_HIGHER,     /* than the rule's own card */
    TERM_LOWER,
    TERM_HIGHEST,
    TERM_LOWEST,
} TermKind;

typedef struct {
    TermKind kind;
    bool narrows;  /* stands side by side with the term before it, so both must hold */
    bool excepted; /* stands after "except" */
    uint8_t first_value, value_count;
} Term;

/* With no terms, it names nothing. */
typedef struct {
    int term_count, value_count;
    Term terms[RULE_MOST_TERMS];
    int values[RULE_MOST_VALUES];
} Rule;

/* The error quotes the word that was not understood and suggests the nearest. */
bool rule_parse(const char *text, Rule *rule, Error *error);

/* Whether the rule, on a card numbered `own`, names `number` whatever is on the table. */
bool rule_names(const Rule *rule, int own, int number);

bool rule_has(const Rule *rule, TermKind kind);

/* {"any": [[TERM...]...], "except": [[TERM...]...]}, from which a client words the rule in any language. */
void rule_write_json(const Rule *rule, Text *out, const char *key);
