#include "service/cantwin/posted_deck.h"

#include "base/json_in.h"

#include <stdio.h>
#include <string.h>

/* How an HTML form sends the same JSON. */
#define FORM_PREFIX "json="

static bool read_other(const json_t *json, TypedRow *row, Error *error)
{
    json_t *other = json_object_get(json, "other");
    bool fine = !other || (json_is_object(other) && json_object_size(other) <= OTHERS_MOST_COLUMNS);
    for (void *at = json_object_iter(other); at; at = json_object_iter_next(other, at))
        fine = fine && json_is_string(json_object_iter_value(at));
    row->other = other;
    return fine ||
           fail(error, "bad_value", "\"other\" must be an object of at most %d strings", OTHERS_MOST_COLUMNS);
}

static bool read_row(const json_t *json, TypedRow *row, char digits[static FIELD_COUNT][8], Error *error)
{
    if (!json_is_object(json))
        return fail(error, "bad_value", "a row must be an object");
    for (Field field = 0; field < FIELD_COUNT; field++) {
        int number;
        if ((field == FIELD_NUMBER || field == FIELD_COPIES) &&
            in_as_int(json_object_get(json, FIELD_NAMES[field]), 0, MOST_NUMBER, &number)) {
            snprintf(digits[field], 8, "%d", number);
            row->text[field] = digits[field];
        } else if (!in_string(json, FIELD_NAMES[field], &row->text[field], error)) {
            return false;
        }
    }
    return read_other(json, row, error);
}

static bool read_rows(const json_t *array, Reading *reading, Error *error)
{
    if (!json_is_array(array) || json_array_size(array) > READING_MOST_ROWS)
        return fail(error, "bad_value", "\"rows\" must be a list of at most %d rows", READING_MOST_ROWS);
    TypedRow rows[READING_MOST_ROWS] = {0};
    char digits[READING_MOST_ROWS][FIELD_COUNT][8];
    int count = (int)json_array_size(array);
    for (int i = 0; i < count; i++)
        if (!read_row(json_array_get(array, i), &rows[i], digits[i], error))
            return fail_at(error, "row %d", i + 1);
    deck_read_typed(rows, count, reading);
    return true;
}

bool posted_read(const Text *body, PostedDeck *posted, Error *error)
{
    const char *text = text_string(body);
    size_t skipped = strncmp(text, FORM_PREFIX, strlen(FORM_PREFIX)) == 0 ? strlen(FORM_PREFIX) : 0;
    *posted = (PostedDeck){.body = in_parse_object(text + skipped, body->length - skipped, error)};
    return posted->body && in_require(posted->body, "rows", error) &&
           read_rows(json_object_get(posted->body, "rows"), &posted->reading, error);
}

bool posted_has_deck(const PostedDeck *posted, Error *error)
{
    if (!posted->reading.deck)
        reading_first_error(&posted->reading, error);
    return posted->reading.deck != NULL;
}

void posted_free(PostedDeck *posted)
{
    json_decref(posted->body);
    reading_free(&posted->reading);
}
