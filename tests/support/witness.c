#include "support/witness.h"

#include "game/record.h"
#include "games/games.h"
#include "support/check.h"

#include <string.h>

static int number_at(const json_t *object, const char *key)
{
    return (int)json_integer_value(json_object_get(object, key));
}

static void read_table(Witness *witness, int table, const json_t *json)
{
    Match *old = &witness->match[table], match = {0};
    const json_t *record = json_object_get(json, "record");
    Error error;
    if (record)
        assert_ok(record_from_json(record, GAMES, &match, &error), error);
    size_t known = 0;
    if (record && number_at(json, "round") == witness->round[table]) {
        known = old->moves.length;
        assert_true(match.moves.length >= known);
        assert_memory_equal(match.moves.bytes, old->moves.bytes, known);
    } else if (old->game || number_at(json, "round") != witness->round[table]) {
        witness->clearings++;
    }
    text_add(&witness->ledger, text_string(&match.moves) + known);
    match_free(old);
    *old = match;
    witness->round[table] = number_at(json, "round");
}

/* No token opens two seats, and nothing is stored of what a removed person was called or said. */
static void check_people(const json_t *snapshot)
{
    const json_t *people = json_object_get(snapshot, "people");
    for (size_t i = 0; i < json_array_size(people); i++) {
        const json_t *person = json_array_get(people, i), *token = json_object_get(person, "token_hash");
        for (size_t other = 0; other < i && json_string_length(token); other++)
            assert_false(json_equal(token, json_object_get(json_array_get(people, other), "token_hash")));
        if (!json_is_true(json_object_get(person, "removed")) || json_object_get(person, "bot"))
            continue;
        assert_contains(json_string_value(json_object_get(person, "name")), "Seat ");
        const json_t *table =
            json_array_get(json_object_get(snapshot, "tables"), (size_t)number_at(person, "table") - 1);
        const json_t *lines = json_object_get(table, "chat");
        for (size_t line = 0; line < json_array_size(lines); line++)
            assert_int_not_equal(number_at(json_array_get(lines, line), "person"), number_at(person, "id"));
    }
}

static void read_line(Witness *witness, json_t *json)
{
    const json_t *tables = json_object_get(json, "tables");
    const char *move = json_string_value(json_object_get(json, "move"));
    Error error;
    if (tables) {
        check_people(json);
        json_decref(witness->snapshot);
        witness->snapshot = json_incref(json);
        for (int table = 1; table <= WITNESS_MOST_TABLES; table++)
            read_table(witness, table, json_array_get(tables, (size_t)table - 1));
    } else if (move) {
        assert_ok(match_play_line(&witness->match[number_at(json, "table")], move, &error), error);
        text_addf(&witness->ledger, "%s\n", move);
    }
}

void witness_read(Witness *witness, const Save *save)
{
    for (size_t at = 0; at < save->length;) {
        size_t length = strcspn(save->text + at, "\n") + 1;
        json_t *json = json_loadb(save->text + at, length, JSON_REJECT_DUPLICATES, NULL);
        assert_non_null(json);
        read_line(witness, json);
        json_decref(json);
        at += length;
    }
}

const json_t *witness_person(const Witness *witness, int id)
{
    const json_t *people = json_object_get(witness->snapshot, "people");
    for (size_t i = 0; i < json_array_size(people); i++)
        if (number_at(json_array_get(people, i), "id") == id)
            return json_array_get(people, i);
    return NULL;
}

bool witness_is_playing(const Witness *witness, int table)
{
    return witness->match[table].game && !match_status(&witness->match[table]).over;
}

void witness_free(Witness *witness)
{
    for (int table = 1; table <= WITNESS_MOST_TABLES; table++)
        match_free(&witness->match[table]);
    json_decref(witness->snapshot);
    text_free(&witness->ledger);
    *witness = (Witness){0};
}
