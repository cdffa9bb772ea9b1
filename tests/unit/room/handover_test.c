/* The seat of somebody who is away goes to a newcomer only by the host's or the teacher's hand. */
#include "support/party.h"

#define KEY "a-key-that-the-new-phone-made"

static Phone *ask_for_seat(int person, const char *key)
{
    Phone *phone = phone_make(stage);
    assert_done(say(phone, "{'type':'ask_seat','person':%d,'key':'%s'}", person, key));
    return phone;
}

static const char *grant_first_ask(int person)
{
    return say(player[1], "{'type':'hand_over','person':%d,'ask':%s}", person,
               seen(player[1], "room.asks.0.ask"));
}

TEST(a_player_whose_phone_has_died_gets_the_seat_back_from_the_host)
{
    start_cards(3);
    const char *view = seen(player[3], "view");
    phone_hang_up(player[3]);
    Phone *spare = phone_make(stage);
    assert_string_equal(say(spare, "{'type':'join','name':'p3'}"), "name_taken");
    assert_done(say(player[1], "{'type':'settings','locked':true}"));
    assert_string_equal(say(spare, "{'type':'join','name':'P3'}"), "locked");
    assert_int_equal(count_of(heard(spare), "\"person\":3,\"away\":true}"), 2);
    assert_done(say(spare, "{'type':'ask_seat','person':3,'key':'" KEY "'}"));
    assert_lacks(heard(spare), "\"view\"");
    assert_done(say(player[1], "{'type':'stand_in','person':3,'on':true}"));
    assert_done(grant_first_ask(3));
    assert_string_equal(spare->token, KEY);
    assert_seen(spare, "view", view);
    assert_lacks(spare->state.bytes, "stand_in");
    assert_seen(player[2], "room.asks", "[]");
    assert_lacks(heard(player[1]), KEY);
    Phone *dead = player[3];
    player[3] = spare;
    restart(0);
    assert_seen(player[2], "room.notices",
                "[{\"n\":1,\"kind\":\"handed_over\",\"person\":3,\"name\":\"P3\"}]");
    assert_string_equal(say(dead, "{'type':'join','token':'%s'}", dead->token), "bad_token");
}

TEST(nobody_gets_the_seat_of_a_bot_or_of_someone_who_is_there)
{
    gather("{'game':'cant-win'}", 3);
    assert_done(say(player[1], "{'type':'add_bot'}"));
    Phone *stranger = phone_make(stage);
    assert_string_equal(say(stranger, "{'type':'ask_seat','person':3,'key':'" KEY "'}"), "not_away");
    assert_string_equal(say(stranger, "{'type':'ask_seat','person':4,'key':'" KEY "'}"), "no_such_person");
    assert_string_equal(say(player[1], "{'type':'hand_over','person':3,'to':2}"), "not_away");
    phone_hang_up(player[3]);
    assert_string_equal(say(player[2], "{'type':'ask_seat','person':3,'key':'" KEY "'}"), "already_joined");
    stranger = ask_for_seat(3, KEY);
    const char *ask = seen(player[1], "room.asks.0.ask");
    assert_contains(heard(stranger), ask);
    assert_string_equal(say(player[2], "{'type':'hand_over','person':3,'ask':%s}", ask), "not_host");
    come_back(player[3]);
    assert_contains(heard(stranger), "\"not_away\"");
    assert_seen(player[1], "room.asks", "[]");
    phone_hang_up(player[3]);
    assert_string_equal(say(player[1], "{'type':'hand_over','person':3,'ask':%s}", ask), "no_such_ask");
}

TEST(nobody_can_hide_behind_the_number_of_anothers_ask)
{
    start_cards(3);
    phone_hang_up(player[3]);
    /* Under the stage's hash, both keys give one number. */
    Phone *thief = phone_make(stage), *owner = ask_for_seat(3, "a-key-with-the-number-4103");
    assert_string_equal(say(thief, "{'type':'ask_seat','person':3,'key':'a-key-with-the-number-26183'}"),
                        "bad_value");
    assert_done(grant_first_ask(3));
    assert_seen(owner, "seat", "3");
}

TEST(an_ask_ends_with_its_connection_a_no_or_a_rivals_luck)
{
    start_cards(3);
    phone_hang_up(player[3]);
    Phone *first = ask_for_seat(3, KEY "1"), *second = ask_for_seat(3, KEY "2");
    Phone *third = ask_for_seat(3, KEY "3"), *fourth = ask_for_seat(3, KEY "4");
    phone_hang_up(first);
    assert_done(say(player[1], "{'type':'turn_down','ask':%s}", seen(player[1], "room.asks.0.ask")));
    assert_contains(heard(second), "\"turned_down\"");
    assert_done(say(third, "{'type':'watch'}"));
    assert_done(grant_first_ask(3));
    assert_seen(third, "seat", "3");
    assert_contains(heard(fourth), "\"not_away\"");
    assert_lacks(heard(fourth), "welcome");
}

TEST(an_ask_outlasts_a_restart_a_full_disk_and_a_lost_welcome)
{
    start_cards(3);
    phone_hang_up(player[3]);
    player[3] = NULL;
    ask_for_seat(3, KEY);
    const char *asks = seen(player[1], "room.asks");
    restart(0);
    Phone *spare = ask_for_seat(3, KEY);
    stage->disk_full = true;
    assert_string_equal(grant_first_ask(3), "not_saved");
    assert_lacks(heard(spare), "welcome");
    stage->disk_full = false;
    assert_seen(player[1], "room.asks", asks);
    assert_done(grant_first_ask(3));
    phone_hang_up(spare);
    assert_seen(ask_for_seat(3, KEY), "seat", "3");
}

TEST(a_member_with_no_seat_can_take_over_under_their_own_name)
{
    start_cards(3);
    const char *view = seen(player[2], "view");
    phone_hang_up(player[2]);
    Phone *dead = player[2], *late = player[2] = join("Late");
    assert_string_equal(say(player[1], "{'type':'hand_over','person':2,'to':3}"), "seated");
    assert_done(say(player[1], "{'type':'hand_over','person':2,'to':4}"));
    restart(0);
    assert_seen(late, "view", view);
    assert_seen(late, "room.people.1.name", "Late");
    assert_seen(late, "room.people.3", "");
    assert_seen(late, "room.notices.0.name", "P2");
    assert_seen(late, "room.notices.0.to", "Late");
    assert_string_equal(say(dead, "{'type':'join','token':'%s'}", dead->token), "bad_token");
    play_out();
}

TEST(the_teacher_sees_every_ask_and_a_table_only_its_own)
{
    gather("{'tables':['standard','stakes']}", 4);
    Phone *teacher = phone_make(stage);
    assert_done(say(teacher, "{'type':'join','token':'%s'}", stage->teacher_token));
    phone_hang_up(player[4]);
    Phone *spare = ask_for_seat(4, KEY);
    assert_seen(player[1], "room.asks", "[]");
    assert_seen(player[2], "room.asks.0.person", "4");
    assert_done(say(teacher, "{'type':'hand_over','person':4,'ask':%s}", seen(teacher, "asks.0.ask")));
    assert_seen(spare, "room.table", "2");
    assert_seen(teacher, "tables.1.notices.0.kind", "handed_over");
}

TEST(no_bot_is_said_to_stand_in_for_someone_who_is_back_between_games)
{
    start_cards(3);
    phone_hang_up(player[3]);
    assert_done(say(player[1], "{'type':'stand_in','person':3,'on':true}"));
    play_out();
    assert_seen(player[1], "room.people.2.stand_in", "true");
    come_back(player[3]);
    assert_lacks(player[1]->state.bytes, "stand_in");
    assert_done(say(player[1], "{'type':'start'}"));
    stage_wait(stage, MINUTES);
    assert_seen(player[1], "room.waiting", "[1,2,3]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENE(a_player_whose_phone_has_died_gets_the_seat_back_from_the_host),
        SCENE(nobody_gets_the_seat_of_a_bot_or_of_someone_who_is_there),
        SCENE(nobody_can_hide_behind_the_number_of_anothers_ask),
        SCENE(an_ask_ends_with_its_connection_a_no_or_a_rivals_luck),
        SCENE(an_ask_outlasts_a_restart_a_full_disk_and_a_lost_welcome),
        SCENE(a_member_with_no_seat_can_take_over_under_their_own_name),
        SCENE(the_teacher_sees_every_ask_and_a_table_only_its_own),
        SCENE(no_bot_is_said_to_stand_in_for_someone_who_is_back_between_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
