/* The rule language: what the text on a loot card may say, and which numbers it names. language/ reads the
 * English. */
#pragma once

#include "base/text.h"
#include "deck/loot.h"

#include <stdint.h>

enum {
    MOST_NUMBER = 9999,
    OWN_NUMBER = -2, /* as a value: the number of the rule's own card */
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
    /* The kinds from here on have no name in a view. */
    TERM_CUBE,
    TERM_TRIANGULAR,
    TERM_FIBONACCI,
    TERM_PALINDROME,
    TERM_FACTOR, /* this and the next six: one value */
    TERM_POWER,
    TERM_STARTING,
    TERM_DOUBLE,
    TERM_HALF,
    TERM_SAME_ENDING,
    TERM_SAME_PARITY,
    TERM_BOUNDS, /* a lower and an upper bound, each a value and then 1 if it is strict */
} TermKind;

enum { TERM_KIND_COUNT = TERM_BOUNDS + 1 };

/* What a term tests. "At least 5 higher than this" is TERM_AT_LEAST, of the rise. */
typedef enum {
    MEASURE_NUMBER,
    MEASURE_RISE, /* from the rule's own card; only higher numbers have one */
    MEASURE_FALL,
    MEASURE_DISTANCE,
    MEASURE_DIGIT_COUNT,
    MEASURE_DIGIT_SUM,
} TermMeasure;

typedef struct {
    TermKind kind;
    bool narrows;  /* is in one group with the term before it, so both must hold */
    bool excepted; /* its group takes numbers away from the groups before it */
    uint8_t first_value, value_count;
    TermMeasure measure;
    bool negated;
} Term;

/* With no terms, it names nothing. */
typedef struct {
    int term_count, value_count;
    Term terms[RULE_MOST_TERMS];
    int values[RULE_MOST_VALUES];
    bool overflowed;  /* only while it is being read */
    bool is_sentence; /* its text has a verdict of its own, such as "cannot win" */
    char doubt[256];  /* if it can be read in two ways: how to say the other thing */
} Rule;

/* Where a rule stands: on a card numbered `own`, in a deck whose other cards have these numbers. */
typedef struct {
    int own;
    int count;
    int others[DECK_MOST_CARDS];
} RuleContext;

/* The error quotes the word that was not understood, and suggests another if it looks like a typing slip. */
bool rule_parse(const char *text, Rule *rule, Error *error);

/* As release 1.0.0 read it, misreadings included. False for whatever that release refused. */
bool rule_parse_format_1(const char *text, Rule *rule);

/* Whether the rule, on a card numbered `own`, names `number` whatever is on the table. */
bool rule_names(const Rule *rule, int own, int number);

bool rule_has(const Rule *rule, TermKind kind);

/* Whether what it names depends on the number of its own card. */
bool rule_needs_own(const Rule *rule);

/* True if two readers could take it in two ways. The warning lists the numbers that it names here. */
bool rule_warns(const Rule *rule, const RuleContext *context, Error *warning);

/* The sentence that the card shows, on paper and on an English screen: the text, with the verdict added
 * where it has none. `rule` is what was read from `text`. */
void rule_caption(const Rule *rule, const char *text, Text *out);

/* {"any": [[TERM...]...], "except": [[TERM...]...]}, from which a client words the rule in any language.
 * What the kinds of a view can't say is given as the numbers that it names in this deck. */
void rule_write_json(const Rule *rule, const RuleContext *context, Text *out, const char *key);
