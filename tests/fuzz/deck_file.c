/* Any bytes give a deck or an error; and a deck, written as CSV, reads back the same. */
#include "base/json_in.h"
#include "base/json_out.h"
#include "sheet/csv_out.h"
#include "sheet/reading.h"

#include <assert.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

static void check_round_trip(const Reading *reading)
{
    Text csv = {0};
    csv_out_reading(&csv, reading, NULL);
    Reading again;
    deck_read(csv.bytes, csv.length, &again);
    assert(again.deck && strcmp(again.deck->json, reading->deck->json) == 0);
    reading_free(&again);
    text_free(&csv);
}

static void check_and_free(Reading *reading)
{
    assert(!reading->deck == (reading->problem_count > 0 && reading->problems[0].is_error));
    if (reading->deck)
        check_round_trip(reading);
    Text json = {0};
    out_object(&json, NULL);
    reading_write_json(reading, &json);
    out_object_end(&json);
    Error error;
    json_t *parsed = in_parse_object(json.bytes, json.length, &error);
    assert(parsed);
    json_decref(parsed);
    text_free(&json);
    reading_free(reading);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    Reading reading;
    deck_read(bytes, length, &reading);
    check_and_free(&reading);
    deck_read_pasted(bytes, length, &reading);
    check_and_free(&reading);
    return 0;
}
