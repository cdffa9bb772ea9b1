/* What the parts of the grammar share. It is strict: every word must find its place.
 *   sentence.c  rule   = ["only" | "no"] either [verdict] {"except" either}
 *   groups.c    either = group {("," | "and" | "or") group};  group = term {term} ["that are" clause]
 *   terms.c     term   = "odd" | "above 10" | "multiples of 3 or 5" | "within 2 of this" | ...           */
#pragma once

#include "deck/language/sets.h"
#include "deck/language/tokens.h"

/* A copy can look ahead, and be thrown away or taken over. */
typedef struct {
    const Token *next;
    Error *error;
    bool is_denial;       /* "no ... can win" */
    bool may_name_itself; /* "except this one" */
    char doubt[sizeof((Rule *)0)->doubt];
} Parser;

/* A term's place in English, which shows how far a neighbour's words may reach. */
typedef enum {
    ROLE_LIST,      /* 7 and 14 */
    ROLE_SPAN,      /* 8-11; 15 or more */
    ROLE_RANK,      /* highest */
    ROLE_ADJECTIVE, /* odd */
    ROLE_NOUN,      /* primes; multiples of 3 */
    ROLE_TAIL,      /* above 10; ending in 7 */
} Role;

typedef struct {
    Rule set;
    Role role;
} Phrase;

static inline bool sees(const Parser *parser, const char *pattern)
{
    return tokens_fit(parser->next, pattern);
}

/* Steps over the pattern, if it is next and not empty. */
bool take(Parser *parser, const char *pattern);

/* Notes that two readers could differ, and how to say the other thing. The first doubt is kept. */
PRINTF_LIKE(2) void doubt(Parser *parser, const char *format, ...);

/* Always false: the next word has no place. */
bool refuse_here(const Parser *parser);

/* "except", "but" or "and not". */
bool sees_exception(const Parser *parser);

bool parse_term(Parser *parser, Phrase *phrase);

/* `spared_from` is what stands before an "except", or NULL. */
bool parse_either(Parser *parser, const Rule *spared_from, Rule *set);

bool parse_sentence(const char *text, Rule *rule, Error *error);

/* Rewords the error if the text has a word that is not in the language. */
void explain_unknown_word(const char *text, Error *error);

#define NOT_SUPPORTED "this kind of rule is not supported"
#define USE_THE_TEXT_COLUMN                                                                                  \
    "write the numbers that it names as the rule, and its words in the \"text\" column"
