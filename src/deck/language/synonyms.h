/* The breadth of the language: English has many ways to say a thing, and here they become one. A word that
 * stands for several is in capitals, so that nobody can type it. */
#pragma once

#include "deck/language/tokens.h"

/* Apostrophes go, and so do the hyphens inside words and the closing punctuation. */
void synonyms_tidy(Token tokens[RULE_MOST_TOKENS + 1]);

/* Tidies, and replaces the synonyms. */
void synonyms_replace(Token tokens[RULE_MOST_TOKENS + 1]);

/* Patterns that between them hold every word of the language but the numbers; NULL after the last. */
const char *synonyms_pattern(int index);
