#include "base/memory.h"
#include "support/party.h"

#include <string.h>

static const char *const BOTH_GAMES[] = {"{'game':'cant-win'}", "{'game':'robbery'}"};

static void add_bots(int count, const char *level)
{
    for (int i = 0; i < count; i++)
        assert_done(say(player[1], "{'type':'add_bot','level':'%s'}", level));
}

static int moves_made(void)
{
    int last = 0;
    while (*seen(player[1], "view.events.%d", last + 1))
        last++;
    return (int)seen_number(player[1], "view.events.%d.n", last);
}

TEST(bots_get_distinct_names_and_are_never_outside_programs)
{
    gather("{'game':'robbery'}", 1);
    assert_string_equal(say(player[1], "{'type':'add_bot','level':'exec:true'}"), "unknown_bot");
    add_bots(11, "easy");
    for (int i = 1; i <= 11; i++) {
        assert_string_equal(seen(player[1], "room.people.%d.bot", i), "easy");
        assert_int_equal(count_of(player[1]->state.bytes, seen(player[1], "room.people.%d.name", i)), 1);
    }
    assert_string_equal(say(player[1], "{'type':'host','person':2}"), "no_such_person");
}

TEST(a_table_of_bots_reaches_an_end_and_with_no_delay_no_time_passes)
{
    const char *levels[] = {"random", "easy", "normal"};
    for (int i = 0; i < 2 * COUNT_OF(levels); i++) {
        stage = stage_make((uint64_t)i);
        stage->venue.bot_delay = 0;
        gather(BOTH_GAMES[i % 2], 1);
        assert_done(say(player[1], "{'type':'observe','on':true}"));
        add_bots(4, levels[i / 2]);
        assert_done(say(player[1], "{'type':'start'}"));
        assert_seen(player[1], "room.phase", "over");
        party_end(NULL);
    }
}

TEST(a_guided_game_starts_at_once_and_takes_under_three_minutes)
{
    const char *requests[] = {"{'game':'cant-win','guided':true}", "{'game':'robbery','guided':true}"};
    for (int i = 0; i < 2; i++) {
        gather(requests[i], 1);
        Millis began = stage->now;
        assert_seen(player[1], "room.guided", "true");
        assert_seen(player[1], "room.locked", "true");
        assert_seen(player[1], "room.people.1.bot", "easy");
        play_out();
        assert_in_range(stage->now - began, SECONDS, 3 * MINUTES);
        assert_done(say(player[1], "{'type':'start'}"));
        assert_seen(player[1], "room.guided", "false");
        party_end(NULL);
    }
}

TEST(bots_talk_one_at_a_time_at_a_pace_that_can_be_read)
{
    gather("{'game':'robbery','options':{'guns':0,'knives':0}}", 1);
    add_bots(8, "normal");
    assert_done(say(player[1], "{'type':'start'}"));
    assert_done(say(player[1], "{'type':'ready'}"));
    for (int i = 0; i < 20; i++) {
        int before = moves_made();
        stage_wait(stage, 1800);
        assert_in_range(moves_made() - before, 0, 1);
    }
    assert_true(moves_made() > 8);
    assert_contains(heard(player[1]), "\"reason\":\"");
}

TEST(no_bot_wins_a_grab_by_reflex)
{
    gather("{'game':'robbery','options':{'guns':6,'knives':0}}", 3);
    add_bots(3, "random");
    assert_done(say(player[1], "{'type':'start'}"));
    for (int i = 1; i <= 3; i++)
        assert_done(say(player[i], "{'type':'ready'}"));
    /* A bot is already thinking when the gun falls. */
    stage->now = room_next_wake(stage->room);
    room_wake(stage->room, stage->now);
    assert_int_equal(stage->question_count, 1);
    assert_done(play(player[1], "shoot 2"));
    stage_wait(stage, 1800);
    assert_int_equal(moves_made(), 3);
    assert_done(play(player[3], "take gun"));
}

TEST(a_stand_in_plays_an_absent_seat_until_its_owner_takes_it_back)
{
    start_cards(3);
    phone_hang_up(player[3]);
    assert_done(say(player[1], "{'type':'stand_in','person':3,'on':true}"));
    stage_wait(stage, 10 * SECONDS);
    assert_seen(player[1], "room.waiting", "[1,2]");
    come_back(player[3]);
    assert_seen(player[3], "room.people.2.stand_in", "true");
    assert_done(say(player[3], "{'type':'stand_in','on':false}"));
    for (int i = 1; i <= 2; i++)
        assert_done(play(player[i], "%s", some_move(player[i])));
    const char *view = seen(player[3], "view");
    stage_wait(stage, MINUTES);
    assert_seen(player[3], "view", view);
}

TEST(a_stand_in_gives_away_no_secret_and_holds_nobody_up)
{
    gather("{'game':'robbery','options':{'guns':3,'knives':0}}", 3);
    assert_done(say(player[1], "{'type':'start'}"));
    assert_done(say(player[1], "{'type':'ready'}"));
    for (int i = 2; i <= 3; i++)
        assert_done(say(player[1], "{'type':'stand_in','person':%d,'on':true}", i));
    assert_seen(player[1], "view.phase", "talks");
    stage_wait(stage, 5 * MINUTES);
    play_out();
    const char *forbidden[] = {"\"verb\":\"claim\"", "\"verb\":\"show\"", "\"verb\":\"shoot\"",
                               "\"type\":\"chat\""};
    for (int i = 0; i < COUNT_OF(forbidden); i++)
        assert_lacks(heard(player[1]), forbidden[i]);
}

TEST(bots_wait_through_a_pause_and_while_every_phone_sleeps)
{
    gather("{'game':'robbery'}", 1);
    add_bots(3, "random");
    assert_done(say(player[1], "{'type':'start'}"));
    assert_done(say(player[1], "{'type':'pause','on':true}"));
    stage_wait(stage, 20 * MINUTES);
    assert_done(say(player[1], "{'type':'pause','on':false}"));
    phone_hang_up(player[1]);
    stage_wait(stage, 20 * MINUTES);
    assert_lacks(stage->stored.bytes, "\"move\"");
    restart(0);
    assert_int_equal(moves_made(), 1);
    stage_wait(stage, 10 * SECONDS);
    assert_true(moves_made() > 1);
}

TEST(bots_make_their_own_picks_with_nobody_connected)
{
    gather("{'game':'cant-win'}", 1);
    add_bots(2, "easy");
    assert_done(say(player[1], "{'type':'start'}"));
    phone_hang_up(player[1]);
    stage_wait(stage, MINUTES);
    come_back(player[1]);
    assert_seen(player[1], "room.waiting", "[1]");
}

TEST(bots_finish_the_talks_when_the_only_people_are_out_and_have_gone)
{
    gather("{'game':'robbery','options':{'guns':4,'knives':0}}", 2);
    add_bots(2, "easy");
    assert_done(say(player[1], "{'type':'start'}"));
    for (int i = 1; i <= 2; i++)
        assert_done(say(player[i], "{'type':'ready'}"));
    assert_done(play(player[1], "shoot 2"));
    assert_done(say(player[1], "{'type':'leave'}"));
    for (int i = 1; i <= 2; i++)
        phone_hang_up(player[i]);
    stage_wait(stage, 20 * MINUTES);
    assert_int_equal(json_object_size(stage->games), 1);
}

TEST(a_hint_is_a_legal_move_with_a_reason_for_someone_alone_with_bots)
{
    gather("{'game':'cant-win'}", 1);
    add_bots(2, "easy");
    Phone *tv = spectator();
    assert_done(say(player[1], "{'type':'start'}"));
    assert_done(say(player[1], "{'type':'hint'}"));
    json_t *hint = json_loads(strstr(heard(player[1]), "{\"type\":\"hint\""), JSON_DISABLE_EOF_CHECK, NULL);
    assert_true(json_string_length(json_object_get(hint, "reason")) > 0);
    assert_true(json_string_length(json_object_get(hint, "text")) > 0);
    assert_done(play(player[1], "%s", json_string_value(json_object_get(hint, "move"))));
    json_decref(hint);
    assert_lacks(heard(tv), "\"type\":\"hint\"");
    party_end(NULL);
    start_cards(3);
    assert_string_equal(say(player[1], "{'type':'hint'}"), "no_hints");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENE(bots_get_distinct_names_and_are_never_outside_programs),
        SCENE(a_table_of_bots_reaches_an_end_and_with_no_delay_no_time_passes),
        SCENE(a_guided_game_starts_at_once_and_takes_under_three_minutes),
        SCENE(bots_talk_one_at_a_time_at_a_pace_that_can_be_read),
        SCENE(no_bot_wins_a_grab_by_reflex),
        SCENE(a_stand_in_plays_an_absent_seat_until_its_owner_takes_it_back),
        SCENE(a_stand_in_gives_away_no_secret_and_holds_nobody_up),
        SCENE(bots_wait_through_a_pause_and_while_every_phone_sleeps),
        SCENE(bots_make_their_own_picks_with_nobody_connected),
        SCENE(bots_finish_the_talks_when_the_only_people_are_out_and_have_gone),
        SCENE(a_hint_is_a_legal_move_with_a_reason_for_someone_alone_with_bots),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
