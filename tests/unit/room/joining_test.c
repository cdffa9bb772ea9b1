#include "base/memory.h"
#include "support/party.h"

#include <stdio.h>
#include <string.h>

static const char CARDS[] = "{'game':'cant-win'}";

TEST(the_first_to_join_is_the_host)
{
    gather(CARDS, 3);
    assert_ptr_equal(strstr(heard(player[2]), "{\"type\":\"welcome\""), heard(player[2]));
    assert_seen(player[2], "room.host", "1");
    assert_seen(player[2], "seat", "2");
    assert_seen(player[2], "view", "null");
    assert_seen(player[1], "room.people.2.name", "P3");
}

TEST(a_bad_request_opens_no_room)
{
    const char *cases[][2] = {
        {"{}", "\"game\" is missing"},
        {"{'game':'robery'}", "robbery"},
        {"{'game':'robbery','options':{'guns':-1}}", "\"guns\""},
        {"{'game':'robbery','options':7}", "\"options\""},
        {"{'game':'robbery','deck':[]}", "has no deck"},
        {"{'game':'cant-win','deck':[{'number':1,'rule':'odd'}]}", "\"deck\""},
        {"{'game':'cant-win','guided':1}", "\"guided\""},
        {"{'tables':[]}", "\"tables\""},
        {"{'tables':['standard','calm']}", "table 2"},
        {"{'tables':['standard'],'game':'cant-win'}", "\"game\""},
    };
    stage = stage_make(1);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_false(stage_open(stage, cases[i][0], &error));
        assert_contains(error.message, cases[i][1]);
        assert_int_equal(stage->stored.length, 0);
    }
}

TEST(names_are_shown_as_typed_also_after_a_restart)
{
    const char *names[] = {"<b>Al</b>", "%s", "=1+1", "Zoë", "李雷", "👩‍👩‍👧"};
    gather(CARDS, 0);
    for (int i = 0; i < COUNT_OF(names); i++)
        player[i + 1] = join(names[i]);
    restart(0);
    for (int i = 0; i < COUNT_OF(names); i++)
        assert_string_equal(seen(player[1], "room.people.%d.name", i), names[i]);
}

TEST(a_blank_long_or_borrowed_name_is_refused)
{
    const char *cases[][2] = {
        {"", "blank"},
        {"  ", "blank"},
        {"\\u200b\\u3164", "blank"},
        {"sam", "name_taken"},
        {" SAM ", "name_taken"},
        {"S\\u200bam", "name_taken"},
        {"\\u001b[2J", "bad_text"},
        {"a\\nb", "bad_text"},
        {"1234567890123456789012345", "too_long"},
    };
    gather(CARDS, 0);
    Phone *sam = join("Sam"), *other = phone_make(stage);
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(say(other, "{'type':'join','name':'%s'}", cases[i][0]), cases[i][1]);
    assert_seen(sam, "room.people.1", "");
    assert_int_equal(count_of(heard(other), "is called Sam already"), 3);
}

TEST(a_bad_message_is_refused_with_its_cause_and_its_id)
{
    const char *cases[][2] = {
        {"{", "bad_json"},
        {"[]", "bad_json"},
        {"{}", "missing_key"},
        {"{'type':7}", "bad_value"},
        {"{'type':'strat'}", "unknown_type"},
        {"{'type':'move','move':'hold'}", "missing_key"},
        {"{'type':'move','id':7,'move':'hold'}", "bad_value"},
        {"{'type':'move','id':'x','move':'hold'}", "not_playing"},
        {"{'type':'join','name':'Again'}", "already_joined"},
        {"{'type':'join','token':''}", "bad_token"},
        {"{'type':'start'}", "player_count"},
        {"{'type':'export'}", "not_a_class"},
    };
    gather(CARDS, 1);
    const char *version = seen(player[1], "version");
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(say(player[1], "%s", cases[i][0]), cases[i][1]);
    assert_contains(heard(player[1]), "{\"type\":\"error\",\"id\":\"x\",\"code\":\"not_playing\"");
    assert_seen(player[1], "version", version);
}

TEST(a_phone_that_sleeps_wakes_to_the_same_seat_hand_and_pick)
{
    start_cards(3);
    assert_done(play(player[2], "%s", some_move(player[2])));
    const char *view = seen(player[2], "view");
    phone_hang_up(player[2]);
    stage_wait(stage, 3 * MINUTES);
    assert_seen(player[1], "room.people.1.away", "true");
    come_back(player[2]);
    assert_seen(player[2], "view", view);
    assert_seen(player[1], "room.people.1.away", "");
}

TEST(two_tabs_share_one_seat_and_closing_one_marks_nobody_away)
{
    start_cards(3);
    Phone *tab = phone_make(stage);
    assert_done(say(tab, "{'type':'join','token':'%s'}", player[2]->token));
    assert_done(play(tab, "%s", some_move(tab)));
    assert_string_equal(tab->state.bytes, player[2]->state.bytes);
    assert_seen(tab, "room.people.3", "");
    phone_hang_up(player[2]);
    assert_lacks(heard(player[1]), "\"away\"");
}

TEST(after_a_grace_period_the_longest_present_person_is_host)
{
    gather(CARDS, 1);
    assert_done(say(player[1], "{'type':'add_bot'}"));
    Phone *tv = spectator(), *asleep = join("Asleep"), *heir = join("Heir");
    join("Last");
    phone_hang_up(asleep);
    phone_hang_up(player[1]);
    stage_wait(stage, 29 * SECONDS);
    assert_seen(tv, "room.host", "1");
    stage_wait(stage, 2 * SECONDS);
    assert_seen(tv, "room.host", seen(heir, "you"));
    come_back(player[1]);
    assert_string_equal(say(player[1], "{'type':'start'}"), "not_host");
    assert_done(say(heir, "{'type':'start'}"));
}

TEST(a_host_who_reloads_stays_host_and_one_who_leaves_does_not)
{
    gather(CARDS, 2);
    phone_hang_up(player[1]);
    stage_wait(stage, 20 * SECONDS);
    come_back(player[1]);
    stage_wait(stage, 5 * MINUTES);
    assert_seen(player[2], "room.host", "1");
    assert_done(say(player[1], "{'type':'leave'}"));
    assert_contains(heard(player[1]), "{\"type\":\"bye\",\"reason\":\"left\"}");
    assert_seen(player[2], "room.host", "2");
    assert_seen(player[2], "seat", "1");
}

TEST(the_first_phone_to_wake_from_a_break_does_not_become_host_at_once)
{
    gather(CARDS, 2);
    Phone *tv = spectator();
    phone_hang_up(player[1]);
    phone_hang_up(player[2]);
    stage_wait(stage, 20 * MINUTES);
    come_back(player[2]);
    stage_wait(stage, 29 * SECONDS);
    assert_seen(tv, "room.host", "1");
    stage_wait(stage, 2 * SECONDS);
    assert_seen(tv, "room.host", "2");
}

TEST(a_spectator_takes_no_seat_and_cannot_act)
{
    start_cards(3);
    Phone *tv = spectator();
    assert_seen(tv, "seat", "0");
    assert_seen(tv, "view.legal", "[]");
    assert_string_equal(play(tv, "%s", some_move(player[1])), "not_joined");
    assert_string_equal(say(tv, "{'type':'chat','text':'hi'}"), "not_joined");
    assert_string_equal(say(tv, "{'type':'end'}"), "not_host");
    assert_done(say(tv, "{'type':'join','name':'Late'}"));
}

TEST(a_latecomer_watches_and_is_dealt_into_the_next_game)
{
    start_cards(3);
    Phone *late = join("Late");
    assert_seen(late, "seat", "0");
    assert_seen(late, "view", seen(spectator(), "view"));
    assert_string_equal(play(late, "play 1"), "not_seated");
    play_out();
    assert_done(say(player[1], "{'type':'start'}"));
    assert_seen(late, "view.seat", "4");
}

TEST(a_full_table_takes_only_observers)
{
    gather("{'game':'robbery','options':{'stakes':[5,5]}}", 2);
    Phone *third = phone_make(stage);
    assert_string_equal(say(third, "{'type':'join','name':'Third'}"), "table_full");
    assert_string_equal(say(player[1], "{'type':'add_bot'}"), "table_full");
    assert_done(say(third, "{'type':'join','name':'Third','observer':true}"));
    assert_string_equal(say(third, "{'type':'observe','on':false}"), "table_full");
    assert_done(say(player[1], "{'type':'start'}"));
    assert_seen(third, "seat", "0");
}

TEST(people_spectators_and_connections_are_limited)
{
    gather(CARDS, 0);
    for (int i = 1; i <= 25; i++) {
        Phone *phone = phone_make(stage);
        assert_string_equal(say(phone, "{'type':'join','name':'O%d','observer':true}", i),
                            i <= 24 ? "ok" : "room_full");
    }
    for (int i = 1; i <= 61; i++) {
        Phone *phone = phone_make(stage);
        assert_string_equal(say(phone, "{'type':'watch'}"), i <= 60 ? "ok" : "room_full");
    }
    for (int joined = 24 + 60; joined < 100; joined++) {
        Phone *tab = phone_make(stage);
        assert_done(say(tab, "{'type':'join','token':'%s'}", stage->phones[0].token));
    }
    Error error;
    assert_null(room_connect(stage->room, phone_make(stage), &error));
    assert_string_equal(error.code, "room_full");
}

TEST(connections_that_never_join_keep_nobody_from_a_seat)
{
    start_cards(3);
    phone_hang_up(player[2]);
    stage_settle(stage);
    Phone *strangers[100];
    for (int i = 0; i < COUNT_OF(strangers); i++)
        phone_send(strangers[i] = phone_make(stage), "{'type':'ping'}");
    come_back(player[2]);
    for (int i = 0; i < COUNT_OF(strangers); i++) {
        assert_int_equal(strangers[i]->turned_out, i < 3);
        assert_int_equal(count_of(heard(strangers[i]), "room_full"), i < 3);
        phone_hang_up(strangers[i]);
    }
    for (int i = 1; i <= 3; i++)
        assert_done(play(player[i], "%s", some_move(player[i])));
}

TEST(a_room_outlasts_a_break_and_expires_when_left_idle)
{
    start_cards(3);
    stage_wait(stage, 2 * stage->venue.room_life);
    for (int i = 1; i <= 3; i++)
        phone_hang_up(player[i]);
    stage_wait(stage, stage->venue.room_life - 1);
    assert_false(room_is_closed(stage->room));
    stage_wait(stage, 1);
    assert_true(room_is_closed(stage->room));
    assert_int_equal(stage->stored.length, 0);
}

TEST(a_room_that_is_brought_back_has_its_whole_life_left)
{
    Error error;
    gather(CARDS, 1);
    stage_wait(stage, 2 * stage->venue.room_life);
    assert_ok(stage_restart(stage, 0, &error), error);
    stage_wait(stage, stage->venue.room_life - 1);
    assert_false(room_is_closed(stage->room));
    stage_wait(stage, 1);
    assert_true(room_is_closed(stage->room));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENE(the_first_to_join_is_the_host),
        SCENE(a_bad_request_opens_no_room),
        SCENE(names_are_shown_as_typed_also_after_a_restart),
        SCENE(a_blank_long_or_borrowed_name_is_refused),
        SCENE(a_bad_message_is_refused_with_its_cause_and_its_id),
        SCENE(a_phone_that_sleeps_wakes_to_the_same_seat_hand_and_pick),
        SCENE(two_tabs_share_one_seat_and_closing_one_marks_nobody_away),
        SCENE(after_a_grace_period_the_longest_present_person_is_host),
        SCENE(a_host_who_reloads_stays_host_and_one_who_leaves_does_not),
        SCENE(the_first_phone_to_wake_from_a_break_does_not_become_host_at_once),
        SCENE(a_spectator_takes_no_seat_and_cannot_act),
        SCENE(a_latecomer_watches_and_is_dealt_into_the_next_game),
        SCENE(a_full_table_takes_only_observers),
        SCENE(people_spectators_and_connections_are_limited),
        SCENE(connections_that_never_join_keep_nobody_from_a_seat),
        SCENE(a_room_outlasts_a_break_and_expires_when_left_idle),
        SCENE(a_room_that_is_brought_back_has_its_whole_life_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
