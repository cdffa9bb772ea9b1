#include "support/promises.h"

#include "base/memory.h"
#include "support/party.h"

#include <stdio.h>
#include <string.h>

int promises_add_move(Promises *promises, int person, int key, const MoveText *move, bool is_unique)
{
    const SavedRoom *saved_room = &promises->saved_room;
    promises->sent = reallocate(promises->sent, (size_t)(promises->sent_count + 1) * sizeof *promises->sent);
    promises->sent[promises->sent_count] =
        (SentMove){person, key, *move, is_unique, saved_room->ledger.length, saved_room->clearings};
    return promises->sent_count++;
}

static int64_t number_after(const char *text, const char *mark)
{
    const char *found = strstr(text, mark);
    assert_non_null(found);
    return strtoll(found + strlen(mark), NULL, 10);
}

static int times_stored(const Promises *promises, const SentMove *sent)
{
    char line[MOVE_SIZE + 2];
    snprintf(line, sizeof line, " %s\n", sent->move.text);
    return count_of(text_string(&promises->saved_room.ledger) + sent->ledger_at, line);
}

static void check_answer(Promises *promises, const char *message, bool is_ack)
{
    if (strstr(message, "\"not_saved\"")) {
        promises->not_saved++;
        return;
    }
    if (!strstr(message, "\"id\":") || strstr(message, "\"not_joined\""))
        return;
    SentMove *sent = &promises->sent[number_after(message, "\"id\":\"")];
    if (sent->answer) {
        assert_string_equal(message, sent->answer);
        promises->repeats++;
        return;
    }
    sent->answer = copy_string(message);
    promises->acks += is_ack;
    if (is_ack && *sent->move.text && sent->clearings == promises->saved_room.clearings)
        assert_true(times_stored(promises, sent) >= 1);
}

static void check_owner(const Promises *promises, const Phone *phone, const Bearings *bearings)
{
    if (!bearings->person) {
        assert_int_equal(bearings->seat, SPECTATOR);
        return;
    }
    uint8_t hash[TOKEN_HASH_SIZE];
    char start[sizeof "12345678"];
    phone->stage->venue.hash(phone->token, hash);
    snprintf(start, sizeof start, "%02x%02x%02x%02x", hash[0], hash[1], hash[2], hash[3]);
    const json_t *person = saved_room_person(&promises->saved_room, bearings->person);
    assert_non_null(person);
    assert_memory_equal(json_string_value(json_object_get(person, "token_hash")), start, strlen(start));
    if (promises->saved_room.match[bearings->table].game && !promises->saved_room.rehearses[bearings->table])
        assert_int_equal(bearings->seat, json_integer_value(json_object_get(person, "seat")));
}

static void check_state(Promises *promises, const Phone *phone, Bearings *bearings, const char *message)
{
    const char *shared = strstr(message, ",\"room\":{");
    int table = (int)number_after(shared, "\"table\":");
    bearings->table = table = table ? table : 1;
    bearings->person = (int)number_after(message, "\"you\":");
    bearings->seat = (Seat)number_after(message, "\"seat\":");
    check_owner(promises, phone, bearings);

    bool is_kept_out = bearings->person && promises->saved_room.rehearses[table];
    Text view = {0};
    if (promises->saved_room.match[table].game && !is_kept_out)
        match_write_view(&promises->saved_room.match[table], bearings->seat, &view, NULL);
    else
        text_add(&view, "null");
    const char *sent_view = strstr(message, "\"view\":") + strlen("\"view\":");
    if (sent_view + view.length != shared || strncmp(sent_view, view.bytes, view.length) != 0)
        fail_msg("%s\nis not what is stored:\n%s", message, view.bytes);
    text_free(&view);
    if (is_kept_out)
        return;

    if (promises->shared_version[table] == bearings->version)
        assert_string_equal(shared, promises->shared[table].bytes);
    promises->shared_version[table] = bearings->version;
    text_truncate(&promises->shared[table], 0);
    text_add(&promises->shared[table], shared);
}

static void check_line(Promises *promises, const Phone *phone, const char *message)
{
    if (!strstr(message, "\"text\":\"line "))
        return;
    int id = (int)number_after(message, "\"text\":\"line ");
    uint64_t listener = UINT64_C(1) << (phone - phone->stage->phones);
    assert_false(promises->sent[id].heard_by & listener);
    promises->sent[id].heard_by |= listener;
    assert_int_equal(strstr(message, "\"gallery\":true") != NULL, id % 3 == 0);
}

/* Every line of a bot has a reason, and none of a person's has. */
static void check_shut_out(const Bearings *bearings, const char *message)
{
    if (bearings->shut_out)
        assert_int_equal(count_of(message, "\"person\":"), count_of(message, "\"reason\":"));
}

static bool has_type(const char *message, const char *type)
{
    return strncmp(message + strlen("{\"type\":\""), type, strlen(type)) == 0;
}

void promises_check_message(Promises *promises, const Phone *phone, const char *message)
{
    Bearings *bearings = &promises->bearings[phone - phone->stage->phones];
    if (has_type(message, "ack") || has_type(message, "error"))
        check_answer(promises, message, has_type(message, "ack"));
    if (has_type(message, "state") || has_type(message, "class")) {
        int64_t version = number_after(message, "\"version\":");
        assert_true(version > bearings->version);
        bearings->version = version;
    }
    if (has_type(message, "state"))
        check_state(promises, phone, bearings, message);
    if (has_type(message, "history")) {
        bearings->shut_out = strstr(message, "\"withheld\":true");
        promises->shut_outs += bearings->shut_out;
    }
    if (has_type(message, "chat") || has_type(message, "history"))
        check_shut_out(bearings, message);
    if (has_type(message, "chat"))
        check_line(promises, phone, message);
    if (has_type(message, "welcome") || has_type(message, "bye"))
        *bearings = (Bearings){bearings->version};
    if (strstr(message, "\"gallery\":true") && bearings->person &&
        saved_room_is_playing(&promises->saved_room, bearings->table)) {
        const Match *match = &promises->saved_room.match[bearings->table];
        assert_true(match_status(match).out & SEAT(bearings->seat) || match->move_count == 1);
        promises->gallery_lines++;
    }
}

void promises_end(Promises *promises)
{
    for (int i = 0; i < promises->sent_count; i++) {
        SentMove *sent = &promises->sent[i];
        bool was_refused = sent->answer && has_type(sent->answer, "error");
        if (sent->is_unique)
            assert_in_range(times_stored(promises, sent), 0, was_refused ? 0 : 1);
        free(sent->answer);
    }
    for (int table = 1; table <= SAVED_ROOM_MOST_TABLES; table++)
        text_free(&promises->shared[table]);
    free(promises->sent);
    saved_room_free(&promises->saved_room);
}
