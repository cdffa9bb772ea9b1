#include "support/readings.h"

#include "os/files.h"
#include "support/check.h"

#include <stdlib.h>
#include <string.h>

Reading read_text(const char *text)
{
    Reading reading;
    deck_read(text, strlen(text), &reading);
    return reading;
}

Reading read_file(const char *path)
{
    Text bytes = {0};
    Error error;
    assert_ok(file_read(path, SHEET_MOST_BYTES, &bytes, &error), error);
    Reading reading;
    deck_read(bytes.bytes, bytes.length, &reading);
    text_free(&bytes);
    return reading;
}

char *problems_of(Reading reading)
{
    Text lines = {0};
    for (int i = 0; i < reading.problem_count; i++) {
        reading_tell_problem(&reading, &reading.problems[i], &lines);
        text_add_char(&lines, '\n');
    }
    reading_free(&reading);
    return text_release(&lines);
}

void check_same_deck(Reading reading, Reading expected)
{
    if (!reading.deck || !expected.deck)
        fail_msg("no deck: %s%s", problems_of(reading), problems_of(expected));
    assert_string_equal(reading.deck->json, expected.deck->json);
    reading_free(&reading);
    reading_free(&expected);
}

void check_refused(Reading reading, const char *part)
{
    if (reading.deck)
        fail_msg("read as a deck, though \"%s\" was expected: %s", part, reading.deck->json);
    char *problems = problems_of(reading);
    assert_contains(problems, part);
    free(problems);
}
