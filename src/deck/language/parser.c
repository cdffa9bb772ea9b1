#include "deck/language/parser.h"

#include <stdio.h>

enum { LONGEST_QUOTE = 60 };

bool take(Parser *parser, const char *pattern)
{
    int length = tokens_match(parser->next, pattern);
    parser->next += length > 0 ? length : 0;
    return length > 0;
}

void doubt(Parser *parser, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (!parser->doubt[0])
        vsnprintf(parser->doubt, sizeof parser->doubt, format, arguments);
    va_end(arguments);
}

bool refuse_here(const Parser *parser)
{
    const Token *stray = parser->next;
    bool is_cut_short =
        !stray->word[0] || (!stray[1].word[0] && tokens_fit(stray, "above|below|LEAST|MOST|UPTO"));
    stray -= !stray->word[0];
    return fail(parser->error, "bad_rule",
                "%s\"%.*s\"%s, or " NOT_SUPPORTED "; reword it, or " USE_THE_TEXT_COLUMN,
                is_cut_short ? "something is missing after " : "",
                stray->spelling_length < LONGEST_QUOTE ? stray->spelling_length : LONGEST_QUOTE,
                stray->spelling, is_cut_short ? "" : " is out of place");
}

bool sees_exception(const Parser *parser)
{
    const Token *word = parser->next + tokens_match(parser->next, ",|;|.|(? and?");
    return tokens_fit(word, "except|but") ||
           (word > parser->next && tokens_fit(word, "not") && !(word->lead & (LEAD_NOUN | LEAD_ALL)));
}
