/* The terms that count: numbers, ranges and bounds, and the same of distances and digits. */
#pragma once

#include "base/memory.h"
#include "deck/language/parser.h"

typedef struct {
    const char *pattern;
    TermKind kind;
    Role role;
    int value_count, values[2]; /* where the pattern has none */
} Wording;

typedef struct {
    int count;
    int values[RULE_MOST_VALUES + 1]; /* one too many, to be refused */
} Values;

const Wording *find_wording(const Wording *table, int count, const Token *tokens);
#define FIND(table, tokens) find_wording(table, COUNT_OF(table), tokens)

/* Takes `length` tokens, and keeps their numbers. */
void take_values(Parser *parser, int length, Values *values);

/* The length of ", 14" or "or by 5"; 0 if no plain number follows, as in ", 8-11" or "and two-digit". */
int next_item(const Token *tokens, bool after_preposition);

/* An amount of the number itself, of a distance or of digits. */
bool parse_measured(Parser *parser, Phrase *phrase);

bool parse_amount_of(Parser *parser, TermMeasure by, Phrase *phrase);

/* "higher than this by 2" */
bool parse_margin(Parser *parser, Phrase *phrase);

bool parse_nearness(Parser *parser, Phrase *phrase);

bool parse_comparative(Parser *parser, Phrase *phrase);

/* The amount that starts here, or NULL. */
const Wording *find_amount(const Token *tokens);
