#include "support/saved_room.h"

#include "game/record.h"
#include "games/games.h"
#include "support/check.h"

#include <string.h>

static int number_at(const json_t *object, const char *key)
{
    return (int)json_integer_value(json_object_get(object, key));
}

static void read_table(SavedRoom *saved_room, int table, const json_t *json)
{
    Match *old = &saved_room->match[table], match = {0};
    const json_t *record = json_object_get(json, "record");
    Error error;
    if (record)
        assert_ok(record_from_json(record, GAMES, &match, &error), error);
    size_t known = 0;
    int number = number_at(json, json_object_get(json, "serial") ? "serial" : "round");
    if (record && number == saved_room->round[table]) {
        known = old->moves.length;
        assert_true(match.moves.length >= known);
        assert_memory_equal(match.moves.bytes, old->moves.bytes, known);
    } else if (old->game || number != saved_room->round[table]) {
        saved_room->clearings++;
    }
    text_add(&saved_room->ledger, text_string(&match.moves) + known);
    match_free(old);
    *old = match;
    saved_room->round[table] = number;
    saved_room->rehearses[table] = json_is_true(json_object_get(json, "rehearsal"));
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

static void read_line(SavedRoom *saved_room, json_t *json)
{
    const json_t *tables = json_object_get(json, "tables");
    const char *move = json_string_value(json_object_get(json, "move"));
    Error error;
    if (tables) {
        check_people(json);
        json_decref(saved_room->snapshot);
        saved_room->snapshot = json_incref(json);
        for (int table = 1; table <= SAVED_ROOM_MOST_TABLES; table++)
            read_table(saved_room, table, json_array_get(tables, (size_t)table - 1));
    } else if (move) {
        assert_ok(match_play_line(&saved_room->match[number_at(json, "table")], move, &error), error);
        text_addf(&saved_room->ledger, "%s\n", move);
    }
}

void saved_room_read(SavedRoom *saved_room, const Save *save)
{
    for (size_t at = 0; at < save->length;) {
        size_t length = strcspn(save->text + at, "\n") + 1;
        json_t *json = json_loadb(save->text + at, length, JSON_REJECT_DUPLICATES, NULL);
        assert_non_null(json);
        read_line(saved_room, json);
        json_decref(json);
        at += length;
    }
}

const json_t *saved_room_person(const SavedRoom *saved_room, int id)
{
    const json_t *people = json_object_get(saved_room->snapshot, "people");
    for (size_t i = 0; i < json_array_size(people); i++)
        if (number_at(json_array_get(people, i), "id") == id)
            return json_array_get(people, i);
    return NULL;
}

bool saved_room_is_playing(const SavedRoom *saved_room, int table)
{
    return saved_room->match[table].game && !match_status(&saved_room->match[table]).over;
}

void saved_room_free(SavedRoom *saved_room)
{
    for (int table = 1; table <= SAVED_ROOM_MOST_TABLES; table++)
        match_free(&saved_room->match[table]);
    json_decref(saved_room->snapshot);
    text_free(&saved_room->ledger);
    *saved_room = (SavedRoom){0};
}
