#include "base/memory.h"
#include "games/games.h"
#include "support/party.h"

#include <string.h>

static const char *move_with_id(Phone *phone, const char *id, const char *move)
{
    return say(phone, "{'type':'move','id':'%s','move':'%s'}", id, move);
}

TEST(five_picks_from_the_same_view_all_count)
{
    start_cards(5);
    const char *decision = seen(player[1], "view.decision"), *picks[6];
    for (int i = 1; i <= 5; i++)
        picks[i] = some_move(player[i]);
    for (int i = 1; i <= 5; i++)
        phone_send(player[i], "{'type':'move','id':'pick','move':'%s','decision':%s}", picks[i], decision);
    stage_settle(stage);
    for (int i = 1; i <= 5; i++)
        assert_contains(heard(player[i]), "{\"type\":\"ack\",\"id\":\"pick\"}");
    assert_seen(player[1], "view.turn", "2");
}

TEST(the_last_pickers_second_tap_does_nothing)
{
    start_cards(3);
    const char *decision = seen(player[3], "view.decision");
    for (int i = 1; i <= 3; i++)
        assert_done(play(player[i], "%s", some_move(player[i])));
    assert_string_equal(say(player[3], "{'type':'move','id':'tap','move':'%s','decision':%s}",
                            some_move(player[3]), decision),
                        "stale");
    assert_seen(player[3], "view.pick", "null");
}

TEST(a_repeated_attack_is_one_attack)
{
    start_talks(4, "{}");
    Seat gun = holder_of("gun");
    assert_done(play(player[gun], "show weapon"));
    const char *decision = seen(player[gun], "view.decision");
    const char *ids[] = {"a", "a", "b"};
    for (int i = 0; i < COUNT_OF(ids); i++)
        phone_send(player[gun], "{'type':'move','id':'%s','move':'shoot %d heads','decision':%s}", ids[i],
                   gun % 4 + 1, decision);
    stage_settle(stage);
    assert_int_equal(count_of(heard(player[gun]), "{\"type\":\"ack\",\"id\":\"a\"}"), 2);
    assert_contains(heard(player[gun]), "\"id\":\"b\",\"code\":\"stale\"");
    assert_string_equal(seen(player[1], "view.seats.%d.attacks", gun - 1), "1");
}

TEST(a_late_back_never_backs_a_changed_offer)
{
    start_talks(3, "{}");
    assert_done(play(player[1], "offer 25 25 25"));
    assert_done(play(player[2], "back 1"));
    assert_done(play(player[1], "offer 75 0 0"));
    const char *refusal = play(player[3], "back 1");
    assert_string_not_equal(refusal, "ok");
    assert_string_not_equal(refusal, "too_late");
    assert_seen(player[3], "view.seats.2.backs", "0");
}

TEST(the_loser_of_a_grab_is_told_who_was_first)
{
    start_talks(4, "{'guns':4,'knives':0}");
    assert_done(play(player[1], "shoot 2"));
    phone_send(player[4], "{'type':'move','id':'grab','move':'take gun'}");
    assert_string_equal(play(player[3], "take gun"), "too_late");
    assert_contains(heard(player[3]), "\"message\":\"P4 was first\",\"by\":4}");
    assert_string_not_equal(play(player[1], "take gun"), "too_late");
}

TEST(a_refusal_does_not_tell_that_someone_else_picked_that_card)
{
    start_cards(3);
    const char *picked = some_move(player[1]), *not_picked = some_move(player[3]);
    assert_done(play(player[1], "%s", picked));
    assert_string_equal(play(player[2], "%s", picked), play(player[2], "%s", not_picked));
    assert_lacks(heard(player[2]), "first");
}

TEST(an_id_is_played_once_through_restarts_and_rematches)
{
    start_talks(2, "{}");
    assert_done(move_with_id(player[1], "offer", "offer 30 20"));
    restart(0);
    assert_done(move_with_id(player[1], "offer", "offer 30 20"));
    assert_seen(player[1], "view.offers_made", "1");
    assert_done(move_with_id(player[2], "offer", "back 1"));
    assert_seen(player[1], "view.over", "true");
    assert_done(move_with_id(player[2], "offer", "back 1"));
    assert_done(say(player[1], "{'type':'start'}"));
    restart(0);
    assert_done(say(player[1], "{'type':'ready'}"));
    assert_done(say(player[2], "{'type':'ready'}"));
    assert_done(move_with_id(player[1], "offer", "offer 30 20"));
    assert_seen(player[1], "view.offers_made", "0");
}

TEST(a_refused_id_stays_refused_when_the_move_has_become_legal)
{
    start_talks(3, "{}");
    const char *refusal = move_with_id(player[2], "early", "back 1");
    assert_string_not_equal(refusal, "ok");
    assert_done(play(player[1], "offer 25 25 25"));
    assert_string_equal(move_with_id(player[2], "early", "back 1"), refusal);
    restart(0);
    assert_string_equal(move_with_id(player[2], "early", "back 1"), refusal);
    assert_done(say(player[1], "{'type':'settings','locked':true}"));
    restart(0);
    assert_string_equal(move_with_id(player[2], "early", "back 1"), refusal);
    assert_done(play(player[2], "back 1"));
}

TEST(nobody_can_move_for_chance)
{
    start_talks(2, "{'clock':60}");
    const char *moves[] = {"time", "* time", "coin heads", "2 unback", "weapons gun knife", ""};
    for (int i = 0; i < COUNT_OF(moves); i++)
        assert_string_not_equal(play(player[1], "%s", moves[i]), "ok");
}

TEST(the_weapons_are_drawn_when_all_people_are_ready)
{
    gather("{'game':'robbery'}", 2);
    assert_done(say(player[1], "{'type':'add_bot'}"));
    assert_done(say(player[1], "{'type':'start'}"));
    assert_seen(player[1], "room.waiting", "[1,2]");
    assert_done(say(player[2], "{'type':'ready'}"));
    restart(0);
    assert_seen(player[1], "room.waiting", "[1]");
    assert_seen(player[1], "room.ready", "[2]");
    assert_seen(player[1], "view.phase", "job_talk");
    assert_done(say(player[1], "{'type':'ready'}"));
    assert_seen(player[1], "view.phase", "talks");
}

TEST(saying_ready_again_or_too_late_is_harmless)
{
    gather("{'game':'robbery'}", 2);
    assert_done(say(player[1], "{'type':'start'}"));
    for (int i = 1; i <= 2; i++) {
        assert_done(say(player[i], "{'type':'ready'}"));
        const char *version = seen(player[i], "version");
        assert_done(say(player[i], "{'type':'ready'}"));
        assert_seen(player[i], "version", version);
    }
    party_end(NULL);
    start_cards(3);
    assert_string_equal(say(player[1], "{'type':'ready'}"), "not_now");
}

/* All that the TV and seat 2 hear when seat 1 makes a secret choice. */
static char *overheard_when_seat_one_picks(int choice)
{
    start_cards(3);
    Phone *tv = spectator();
    assert_done(play(player[1], "%s", seen(player[1], "view.legal.%d", choice)));
    restart(0);
    for (int i = 0; i < choice; i++)
        assert_string_not_equal(play(player[1], "hold"), "ok");
    assert_done(say(tv, "{'type':'watch'}"));
    Text all = {0};
    text_addf(&all, "%s%s%s", heard(tv), heard(player[2]), text_string(&stage->notes));
    party_end(NULL);
    return text_release(&all);
}

TEST(a_secret_pick_changes_no_byte_that_others_get)
{
    char *one = overheard_when_seat_one_picks(0), *other = overheard_when_seat_one_picks(5);
    assert_string_equal(one, other);
    free(one);
    free(other);
}

static const Game *robbery;
static int moves_applied;

static bool apply_and_count(void *state, Seat seat, const Words *move, Error *error)
{
    moves_applied++;
    return robbery->apply(state, seat, move, error);
}

static void offer_many_times(int count)
{
    for (int i = 1; i <= count; i++) {
        text_truncate(&player[1]->heard, 0);
        assert_done(play(player[1], "offer %d 0 0 0", i));
    }
}

TEST(looking_back_in_a_long_game_does_not_replay_all_of_it)
{
    robbery = game_find(GAMES, "robbery", &(Error){0});
    Game counting = *robbery;
    counting.apply = apply_and_count;
    const Game *const games[] = {&counting, NULL};
    stage = stage_make(1);
    stage->venue.games = games;
    start_talks(4, "{'guns':4,'knives':0,'bank':1000}");
    offer_many_times(1000);
    assert_done(say(player[4], "{'type':'tell'}"));
    assert_contains(heard(player[4]), "\"story\":\"P1 makes offer 701: 701 to P1");
    assert_done(play(player[1], "shoot 2"));
    assert_done(play(player[3], "take gun"));

    moves_applied = 0;
    assert_string_equal(play(player[4], "take gun"), "too_late");
    assert_in_range(moves_applied, 1, 400);
    moves_applied = 0;
    text_truncate(&player[4]->heard, 0);
    assert_done(say(player[4], "{'type':'tell','from':1001}"));
    assert_in_range(moves_applied, 1, 400);
    assert_contains(heard(player[4]), "\"moves\":1004,\"story\":\"P1 makes offer 1000:");
    assert_contains(heard(player[4]), "P3 takes the gun");
    party_end(NULL);
}

TEST(a_game_that_reaches_the_limit_of_moves_is_dropped)
{
    start_talks(2, "{}");
    phone_hang_up(player[2]);
    for (int i = 0; !strstr(player[1]->state.bytes, "\"view\":null"); i++) {
        assert_in_range(i, 0, 20200);
        text_truncate(&player[1]->heard, 0);
        phone_send(player[1], "{'type':'move','id':'%d','move':'claim %s'}", i,
                   i % 2 ? "success" : "failure");
        if (i % 200 == 0)
            stage_settle(stage);
    }
    stage_settle(stage);
    assert_contains(stage->notes.bytes, "game_dropped");
    assert_done(say(player[1], "{'type':'start'}"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENE(five_picks_from_the_same_view_all_count),
        SCENE(the_last_pickers_second_tap_does_nothing),
        SCENE(a_repeated_attack_is_one_attack),
        SCENE(a_late_back_never_backs_a_changed_offer),
        SCENE(the_loser_of_a_grab_is_told_who_was_first),
        SCENE(a_refusal_does_not_tell_that_someone_else_picked_that_card),
        SCENE(an_id_is_played_once_through_restarts_and_rematches),
        SCENE(a_refused_id_stays_refused_when_the_move_has_become_legal),
        SCENE(nobody_can_move_for_chance),
        SCENE(the_weapons_are_drawn_when_all_people_are_ready),
        SCENE(saying_ready_again_or_too_late_is_harmless),
        SCENE(a_secret_pick_changes_no_byte_that_others_get),
        SCENE(looking_back_in_a_long_game_does_not_replay_all_of_it),
        SCENE(a_game_that_reaches_the_limit_of_moves_is_dropped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
