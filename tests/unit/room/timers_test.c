#include "support/party.h"

#include <stdio.h>

static void start_timed_cards(void)
{
    start_cards(3);
    assert_done(say(player[1], "{'type':'settings','turn_seconds':30}"));
    assert_seen(player[1], "room.turn_left", "30000");
}

TEST(when_the_timer_runs_out_one_move_is_made_for_whoever_is_late)
{
    start_timed_cards();
    assert_done(play(player[1], "%s", some_move(player[1])));
    stage_wait(stage, 30 * SECONDS - 1);
    assert_seen(player[1], "room.waiting", "[2,3]");
    stage_wait(stage, 2 * SECONDS);
    assert_string_not_equal(seen(player[1], "view.turns.0"), "");
    assert_lacks(player[1]->state.bytes, "stand_in");
    const char *view = seen(player[1], "view");
    stage_wait(stage, 25 * SECONDS);
    assert_seen(player[1], "view", view);
}

static const char *intend(Phone *phone, const char *move)
{
    return say(phone, "{'type':'intend','move':'%s','decision':%s}", move, seen(phone, "view.decision"));
}

TEST(the_timer_plays_what_was_selected_and_tells_the_table)
{
    for (int choice = 0; choice < 3; choice++) {
        start_timed_cards();
        char stored[64];
        const char *move = seen(player[2], "view.legal.%d", choice);
        snprintf(stored, sizeof stored, "\"2 %s\"", move);
        size_t heard_by_then = player[1]->heard.length;
        assert_done(intend(player[2], seen(player[2], "view.legal.3")));
        assert_done(intend(player[2], move));
        assert_done(intend(player[3], some_move(player[3])));
        assert_done(
            say(player[3], "{'type':'intend','move':null,'decision':%s}", seen(player[3], "view.decision")));
        assert_int_equal(player[1]->heard.length, heard_by_then);
        assert_done(play(player[1], "%s", some_move(player[1])));
        stage_wait(stage, 32 * SECONDS);
        assert_contains(stage->stored.bytes, stored);
        assert_seen(player[2], "timer_move.move", move);
        assert_lacks(heard(player[1]), "timer_move");
        restart(0);
        assert_seen(player[1], "room.notices",
                    "[{\"n\":1,\"kind\":\"timed_out\",\"person\":2,\"name\":\"P2\",\"chosen\":true},"
                    "{\"n\":2,\"kind\":\"timed_out\",\"person\":3,\"name\":\"P3\"}]");
        party_end(NULL);
    }
}

TEST(a_selection_is_a_legal_move_for_the_present_question_only)
{
    start_timed_cards();
    assert_string_equal(say(player[1], "{'type':'intend','move':'%s','decision':0}", some_move(player[1])),
                        "stale");
    assert_string_not_equal(intend(player[1], "play 999"), "ok");
    assert_done(intend(player[1], seen(player[1], "view.legal.3")));
    for (int i = 1; i <= 3; i++)
        assert_done(play(player[i], "%s", some_move(player[i])));
    stage_wait(stage, 40 * SECONDS);
    assert_seen(player[1], "room.notices.2.kind", "timed_out");
    assert_lacks(player[1]->state.bytes, "chosen");
}

TEST(the_old_timer_never_fires_in_the_new_turn)
{
    start_timed_cards();
    stage_wait(stage, 29 * SECONDS);
    for (int i = 1; i <= 3; i++)
        assert_done(play(player[i], "%s", some_move(player[i])));
    stage_wait(stage, 29 * SECONDS);
    assert_seen(player[1], "view.turn", "2");
    assert_seen(player[1], "room.waiting", "[1,2,3]");
}

TEST(a_stand_ins_answer_for_the_old_turn_is_not_played_in_the_new)
{
    start_timed_cards();
    for (int i = 1; i <= 2; i++)
        assert_done(play(player[i], "%s", some_move(player[i])));
    stage->now += 30 * SECONDS;
    room_wake(stage->room, stage->now);
    assert_int_equal(stage->question_count, 1);
    assert_done(play(player[3], "%s", some_move(player[3])));
    assert_seen(player[1], "room.waiting", "[1,2,3]");
}

TEST(downtime_and_pauses_are_charged_to_no_timer)
{
    start_timed_cards();
    stage_wait(stage, 10 * SECONDS);
    assert_done(play(player[1], "%s", some_move(player[1])));
    restart(60 * MINUTES);
    assert_seen(player[1], "room.turn_left", "20000");
    stage_wait(stage, 5 * SECONDS);
    assert_done(say(player[1], "{'type':'pause','on':true}"));
    assert_string_equal(play(player[2], "%s", some_move(player[2])), "paused");
    stage_wait(stage, 10 * MINUTES);
    restart(10 * MINUTES);
    assert_seen(player[1], "room.paused", "true");
    assert_done(say(player[1], "{'type':'pause','on':false}"));
    assert_seen(player[1], "room.turn_left", "15000");
    assert_seen(player[1], "room.waiting", "[2,3]");
}

TEST(a_break_with_the_tv_on_costs_nobody_a_turn)
{
    const char *requests[] = {"{'game':'cant-win'}", "{'game':'robbery'}"};
    for (int i = 0; i < 2; i++) {
        gather(requests[i], 3);
        Phone *tv = spectator();
        assert_done(say(player[1], "{'type':'settings','turn_seconds':30}"));
        assert_done(say(player[1], "{'type':'start'}"));
        const char *view = seen(tv, "view");
        for (int seat = 1; seat <= 3; seat++)
            phone_hang_up(player[seat]);
        stage_wait(stage, 20 * MINUTES);
        come_back(player[2]);
        assert_seen(tv, "room.turn_left", "30000");
        restart(0);
        assert_done(say(tv, "{'type':'watch'}"));
        stage_wait(stage, 30 * SECONDS - 1);
        assert_seen(tv, "view", view);
        stage_wait(stage, 2 * SECONDS);
        assert_string_not_equal(seen(tv, "view"), view);
        party_end(NULL);
    }
}

TEST(the_timer_says_ready_for_the_late_and_then_leaves_the_floor_open)
{
    gather("{'game':'robbery'}", 2);
    assert_done(say(player[1], "{'type':'settings','turn_seconds':30}"));
    assert_done(say(player[1], "{'type':'start'}"));
    stage_wait(stage, 30 * SECONDS);
    assert_seen(player[1], "view.phase", "talks");
    assert_seen(player[1], "room.turn_left", "null");
    assert_seen(player[1], "room.notices.1.ready", "true");
    stage_wait(stage, 10 * MINUTES);
    assert_seen(player[1], "view.events.2", "");
}

TEST(the_clock_ends_the_talks_and_goes_on_after_a_restart)
{
    start_talks(2, "{'clock':100}");
    assert_seen(player[1], "room.clock_left", "100000");
    stage_wait(stage, 61 * SECONDS);
    restart(60 * MINUTES);
    assert_seen(player[1], "room.clock_left", "40000");
    stage_wait(stage, 40 * SECONDS - 1);
    assert_seen(player[1], "view.over", "false");
    stage_wait(stage, 1);
    assert_seen(player[1], "room.phase", "over");
    assert_seen(player[1], "view.deal", "0");
}

TEST(the_host_ends_a_game_by_its_clock_or_else_drops_it)
{
    start_talks(2, "{'clock':100}");
    assert_done(say(player[1], "{'type':'pause','on':true}"));
    assert_done(say(player[1], "{'type':'end'}"));
    assert_seen(player[1], "room.phase", "over");
    assert_seen(player[1], "room.paused", "false");
    assert_done(say(player[1], "{'type':'start'}"));
    assert_done(say(player[1], "{'type':'end'}"));
    assert_seen(player[1], "view", "null");
    assert_int_equal(json_object_size(stage->games), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENE(when_the_timer_runs_out_one_move_is_made_for_whoever_is_late),
        SCENE(the_timer_plays_what_was_selected_and_tells_the_table),
        SCENE(a_selection_is_a_legal_move_for_the_present_question_only),
        SCENE(the_old_timer_never_fires_in_the_new_turn),
        SCENE(a_stand_ins_answer_for_the_old_turn_is_not_played_in_the_new),
        SCENE(downtime_and_pauses_are_charged_to_no_timer),
        SCENE(a_break_with_the_tv_on_costs_nobody_a_turn),
        SCENE(the_timer_says_ready_for_the_late_and_then_leaves_the_floor_open),
        SCENE(the_clock_ends_the_talks_and_goes_on_after_a_restart),
        SCENE(the_host_ends_a_game_by_its_clock_or_else_drops_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
