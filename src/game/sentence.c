#include "game/sentence.h"

#include <string.h>

Text blank_word(const char *word)
{
    Text text = {0};
    text_add(&text, word);
    return text;
}

Text blank_number(int number)
{
    Text text = {0};
    text_addf(&text, "%d", number);
    return text;
}

Text blank_seat(const Cast *cast, Seat seat)
{
    return blank_seats(cast, SEAT(seat));
}

Text blank_seats(const Cast *cast, SeatSet seats)
{
    Text text = {0};
    tell_seats(cast, seats, &text);
    return text;
}

Text sentence_fill(const char *pattern, Text blanks[], int count)
{
    Text sentence = {0};
    for (const char *blank; (blank = strchr(pattern, '{')); pattern = blank + strlen("{0}")) {
        text_add_bytes(&sentence, pattern, (size_t)(blank - pattern));
        text_add(&sentence, text_string(&blanks[blank[1] - '0']));
    }
    text_add(&sentence, pattern);
    for (int i = 0; i < count; i++)
        text_free(&blanks[i]);
    return sentence;
}

void sentence_add(Text *out, const char *before, Text sentence, const char *after)
{
    text_addf(out, "%s%s%s", before, text_string(&sentence), after);
    text_free(&sentence);
}

void sentence_add_reason(Text *out, const ReasonWords *reasons, const char *key, Text name, Text value)
{
    while (reasons->key && !(key && strcmp(reasons->key, key) == 0))
        reasons++;
    const char *line = reasons->key ? reasons->line : "";
    sentence_add(out, "", sentence_fill(line, (Text[]){name, value}, 2), "");
}
