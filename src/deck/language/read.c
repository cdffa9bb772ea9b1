#include "deck/language/parser.h"

#include <stdio.h>

bool rule_parse(const char *text, Rule *rule, Error *error)
{
    if (parse_sentence(text, rule, error))
        return true;
    /* The first release took any terms side by side, as in "two odd cards", and its decks must still open. */
    if (rule_parse_format_1(text, rule)) {
        snprintf(
            rule->doubt, sizeof rule->doubt, "%s",
            "a card must fit all the words that stand side by side: to add cards, put a comma between them");
        return true;
    }
    explain_unknown_word(text, error);
    return false;
}
