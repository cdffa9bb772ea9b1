#include "base/memory.h"
#include "os/files.h"
#include "support/party.h"

#include <string.h>

TEST(nobody_hears_of_a_move_before_it_is_stored)
{
    start_cards(3);
    size_t heard_by[] = {player[1]->heard.length, player[2]->heard.length};
    phone_send(player[1], "{'type':'move','id':'a','move':'%s'}", some_move(player[1]));
    Phone *tv = phone_make(stage);
    phone_send(tv, "{'type':'watch'}");
    phone_send(tv, "{'type':'ping'}");
    assert_int_equal(player[1]->heard.length, heard_by[0]);
    assert_int_equal(player[2]->heard.length, heard_by[1]);
    assert_string_equal(heard(tv), "{\"type\":\"pong\"}\n");
    assert_int_equal(stage->save->kind, SAVE_APPEND);
    assert_int_equal(stage->save->move_count, 1);
    assert_in_range(stage->save->length, 1, 100);
    stage_settle(stage);
    assert_seen(tv, "room.waiting", "[2,3]");
}

TEST(a_failed_save_refuses_the_move_and_leaves_no_trace)
{
    start_cards(3);
    const char *move = some_move(player[1]);
    assert_done(say(player[2], "{'type':'move','id':'old','move':'%s'}", some_move(player[2])));
    const char *view = seen(player[1], "view");
    size_t heard_by_then = player[3]->heard.length;
    stage->disk_full = true;
    assert_string_equal(say(player[1], "{'type':'move','id':'a','move':'%s'}", move), "not_saved");
    assert_string_equal(say(player[1], "{'type':'chat','text':'lost'}"), "not_saved");
    assert_string_equal(say(player[1], "{'type':'remove','person':2}"), "not_saved");
    Phone *late = phone_make(stage);
    assert_string_equal(say(late, "{'type':'join','name':'Late'}"), "not_saved");
    assert_done(say(player[2], "{'type':'move','id':'old','move':'hold'}"));
    come_back(player[1]);
    assert_seen(player[1], "view", view);
    assert_int_equal(player[3]->heard.length, heard_by_then);
    assert_lacks(heard(player[2]), "bye");
    assert_lacks(heard(late), "welcome");
    stage->disk_full = false;
    assert_done(say(player[1], "{'type':'move','id':'a','move':'%s'}", move));
    assert_seen(player[2], "room.waiting", "[3]");
}

TEST(bots_and_timers_go_on_when_there_is_space_again)
{
    start_cards(3);
    assert_done(say(player[1], "{'type':'settings','turn_seconds':5}"));
    assert_done(say(player[1], "{'type':'stand_in','person':2,'on':true}"));
    stage->disk_full = true;
    stage_wait(stage, MINUTES);
    assert_seen(player[1], "room.waiting", "[1,2,3]");
    stage->disk_full = false;
    stage_wait(stage, 5 * MINUTES);
    assert_seen(player[1], "room.phase", "over");
}

TEST(a_room_that_can_neither_write_nor_read_shows_nothing_and_comes_back_as_it_was)
{
    start_cards(3);
    const char *move = some_move(player[1]), *view = seen(player[2], "view");
    size_t heard_by_then = player[2]->heard.length;
    stage->disk_full = stage->disk_unreadable = true;
    phone_send(player[1], "{'type':'move','id':'a','move':'%s'}", move);
    stage_settle(stage);
    assert_true(room_is_closed(stage->room) && room_is_lost(stage->room));
    assert_int_equal(player[2]->heard.length, heard_by_then);
    stage->disk_full = stage->disk_unreadable = false;
    restart(SECONDS);
    assert_seen(player[2], "view", view);
    assert_done(say(player[1], "{'type':'move','id':'a','move':'%s'}", move));
}

TEST(a_save_that_fails_after_a_restart_charges_no_downtime)
{
    start_talks(2, "{'clock':100}");
    restart(60 * MINUTES);
    stage->disk_full = true;
    assert_string_equal(say(player[1], "{'type':'move','id':'a','move':'offer 1 1'}"), "not_saved");
    stage->disk_full = false;
    assert_done(say(player[1], "{'type':'move','id':'a','move':'offer 1 1'}"));
    restart(60 * MINUTES);
    assert_seen(player[1], "room.clock_left", "100000");
}

TEST(a_room_whose_first_save_fails_is_closed)
{
    stage = stage_make(1);
    stage->disk_full = true;
    gather("{'game':'robbery'}", 0);
    assert_true(room_is_closed(stage->room));
    assert_int_equal(stage->notes.length, 0);
}

TEST(a_restart_keeps_three_of_five_picks_and_versions_grow)
{
    start_cards(5);
    for (int i = 1; i <= 3; i++)
        assert_done(play(player[i], "%s", some_move(player[i])));
    const char *views[6];
    for (int i = 1; i <= 5; i++)
        views[i] = seen(player[i], "view");
    phone_send(player[4], "{'type':'move','id':'lost','move':'%s'}", some_move(player[4]));
    const Millis downtimes[] = {0, SECONDS, SECONDS};
    for (int i = 0; i < COUNT_OF(downtimes); i++) {
        int64_t version = seen_number(player[1], "version");
        restart(downtimes[i]);
        assert_true(seen_number(player[5], "version") > version);
    }
    for (int i = 1; i <= 5; i++)
        assert_seen(player[i], "view", views[i]);
}

TEST(versions_grow_and_timers_hold_when_the_machines_clock_is_set_back)
{
    start_talks(2, "{'clock':100}");
    int64_t version = seen_number(player[1], "version");
    restart(-600 * MINUTES);
    assert_true(seen_number(player[1], "version") > version);
    assert_seen(player[1], "room.clock_left", "100000");
}

TEST(an_attack_and_its_coin_are_stored_together)
{
    start_talks(3, "{}");
    Seat gun = holder_of("gun");
    assert_done(play(player[gun], "show weapon"));
    phone_send(player[gun], "{'type':'move','id':'a','move':'shoot %d heads'}", gun % 3 + 1);
    assert_contains(stage->save->text, "* coin");
}

TEST(only_the_hash_of_a_token_is_stored)
{
    gather("{'tables':['standard']}", 1);
    assert_in_range(strlen(player[1]->token), 26, 63);
    assert_lacks(stage->stored.bytes, player[1]->token);
    assert_lacks(stage->stored.bytes, stage->teacher_token);
}

TEST(what_is_stored_stays_small_however_long_people_chat)
{
    gather("{'game':'robbery'}", 1);
    stage->venue.no_rate_limits = true;
    for (int i = 0; i < 1000; i++)
        assert_done(say(player[1], "{'type':'chat','text':'line %d'}", i));
    assert_in_range(stage->stored.length, 1, 32 * 1024);
}

TEST(a_flood_that_outruns_the_disk_is_refused)
{
    start_talks(2, "{}");
    for (int i = 0; i < 300; i++)
        phone_send(player[1], "{'type':'move','id':'%d','move':'offer 1 1'}", i);
    stage_settle(stage);
    assert_int_equal(count_of(heard(player[1]), "too_fast"), 300 - 256);
    assert_seen(player[2], "view.offers_made", "256");
}

static void load(const char *path)
{
    Error error;
    stage = stage_make(1);
    assert_ok(file_read(path, 1 << 20, &stage->stored, &error), error);
}

TEST(a_class_that_was_stored_in_format_1_comes_back)
{
    Error error;
    load("tests/unit/room/format-1.jsonl");
    assert_ok(stage_restart(stage, MINUTES, &error), error);
    Phone *student = phone_make(stage), *teacher = phone_make(stage);
    assert_done(say(student, "{'type':'join','token':'2xaxmas66jrwqz6ppnj239igja'}"));
    assert_done(say(teacher, "{'type':'join','token':'6aag68u44ztjrgu2wuqqyss6da'}"));
    assert_seen(student, "room.people.0.score", "1");
    assert_seen(student, "view.offers.0.shares", "[30,20]");
    assert_contains(heard(student), "\"text\":\"Zoë was here\"");
    assert_done(say(student, "{'type':'move','id':'played','move':'offer 30 20'}"));
    assert_string_equal(say(student, "{'type':'move','id':'refused','move':'unback'}"), "no_such_offer");
    assert_seen(student, "view.offers_made", "1");
    assert_seen(teacher, "results.0.outcome", "deal");
    assert_seen(teacher, "results.0.shares", "[30,20]");
}

/* Whatever `old` holds, `new` holds too. */
static void assert_kept(json_t *old, const json_t *new)
{
    const char *key = NULL;
    json_t *part = NULL;
    size_t at = 0;
    json_object_foreach (old, key, part)
        if (strcmp(key, "shares") != 0) /* a result's are read from its seats */
            assert_kept(part, json_object_get(new, key));
    json_array_foreach (old, at, part)
        assert_kept(part, json_array_get(new, at));
    if (!json_is_object(old) && !json_is_array(old) && !json_equal(old, new))
        fail_msg("%s was not kept", json_dumps(old, JSON_ENCODE_ANY));
}

TEST(every_field_of_format_1_is_stored_again_as_it_was)
{
    Error error;
    load("tests/unit/room/format-1.jsonl");
    text_truncate(&stage->stored, strcspn(stage->stored.bytes, "\n"));
    json_t *old = json_loads(stage->stored.bytes, 0, NULL);
    assert_ok(stage_restart(stage, 0, &error), error);
    join("Late");
    json_t *new = json_loads(stage->stored.bytes, JSON_REJECT_DUPLICATES, NULL);
    json_object_del(old, "version");
    json_object_del(old, "people_made");
    assert_kept(old, new);
    json_decref(old);
    json_decref(new);
}

TEST(damaged_text_is_refused_or_played_but_never_crashes)
{
    load("tests/unit/room/format-1.jsonl");
    Phone *tv = phone_make(stage);
    int refused = 0;
    for (size_t at = 0; at < stage->stored.length; at += 3) {
        Error error;
        char *byte = &stage->stored.bytes[at], sound = *byte;
        *byte = sound >= '0' && sound < '9' ? '9' : '0';
        if (stage_restart(stage, 0, &error))
            phone_send(tv, "{'type':'watch','table':1}");
        else
            refused += strncmp(error.message, "line ", 5) == 0;
        *byte = sound;
    }
    assert_true(refused > 100);
}

TEST(a_newer_format_is_refused)
{
    Error error;
    load("tests/unit/room/format-1.jsonl");
    strstr(stage->stored.bytes, "\"format\":1")[strlen("\"format\":")] = '2';
    assert_false(stage_restart(stage, 0, &error));
    assert_string_equal(error.code, "newer_format");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENE(nobody_hears_of_a_move_before_it_is_stored),
        SCENE(a_failed_save_refuses_the_move_and_leaves_no_trace),
        SCENE(bots_and_timers_go_on_when_there_is_space_again),
        SCENE(a_room_that_can_neither_write_nor_read_shows_nothing_and_comes_back_as_it_was),
        SCENE(a_save_that_fails_after_a_restart_charges_no_downtime),
        SCENE(a_room_whose_first_save_fails_is_closed),
        SCENE(a_restart_keeps_three_of_five_picks_and_versions_grow),
        SCENE(versions_grow_and_timers_hold_when_the_machines_clock_is_set_back),
        SCENE(an_attack_and_its_coin_are_stored_together),
        SCENE(only_the_hash_of_a_token_is_stored),
        SCENE(what_is_stored_stays_small_however_long_people_chat),
        SCENE(a_flood_that_outruns_the_disk_is_refused),
        SCENE(a_class_that_was_stored_in_format_1_comes_back),
        SCENE(every_field_of_format_1_is_stored_again_as_it_was),
        SCENE(damaged_text_is_refused_or_played_but_never_crashes),
        SCENE(a_newer_format_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
