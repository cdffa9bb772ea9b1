/* The breadth of the language: English has many ways to say a thing, and here they become one. A word that
 * stands for several is in capitals, so that nobody can type it. */
#pragma once

#include "deck/language/tokens.h"

/* The tables are applied one after another, each from left to right. The first line that fits is taken. */
typedef struct {
    const char *pattern;
    const char *becomes; /* a # is the pattern's next number, and = its first word */
    unsigned lead;
} Synonym;

typedef struct {
    const Synonym *lines;
    int count;
} SynonymTable;

/* The idioms come first. */
enum { SYNONYM_TABLE_COUNT = 4 };
extern const SynonymTable SYNONYM_TABLES[SYNONYM_TABLE_COUNT];

/* Apostrophes go, and so do the hyphens inside words and the closing punctuation. */
void synonyms_tidy(Token tokens[RULE_MOST_TOKENS + 1]);

/* Tidies, and replaces the synonyms. */
void synonyms_replace(Token tokens[RULE_MOST_TOKENS + 1]);

/* Patterns that between them hold every word of the language but the numbers; NULL after the last. */
const char *synonyms_pattern(int index);
