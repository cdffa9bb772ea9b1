#include "support/party.h"

#include <stdio.h>
#include <string.h>

static Phone *device;
static int ids_made;

/* P1, P2 and so on have the seats of their numbers, and the bots follow. */
static void start_on_one_device(const char *setup, int people, int bots)
{
    char request[256];
    snprintf(request, sizeof request, "{%s,'one_device':true}", setup);
    gather(request, 0);
    device = player[1] = join("Divvy");
    for (int i = 1; i <= people; i++)
        assert_done(say(device, "{'type':'add_player','name':'P%d'}", i));
    for (int i = 0; i < bots; i++)
        assert_done(say(device, "{'type':'add_bot','level':'easy'}"));
    assert_done(say(device, "{'type':'start'}"));
}

static Seat next(void)
{
    return (Seat)seen_number(device, "room.device.next");
}

static bool is_showing(void)
{
    return strcmp(seen(device, "room.device.showing"), "true") == 0;
}

static const char *lift(Seat seat)
{
    return say(device, "{'type':'lift','seat':%d}", seat);
}

static const char *pass(Seat seat)
{
    return say(device, "{'type':'pass','seat':%d}", seat);
}

static void say_seen(void)
{
    assert_done(say(device, "{'type':'seen','decision':%s}", seen(device, "view.decision")));
}

static const char *play_for(Seat seat, const char *move)
{
    return say(device, "{'type':'move','id':'d%d','seats':[%d],'move':'%s'}", ++ids_made, seat, move);
}

static void assert_covered(const Phone *phone, const Phone *watcher)
{
    assert_seen(phone, "seat", "0");
    assert_seen(phone, "view", seen(watcher, "view"));
}

/* Returns who drew the gun. */
static Seat look_in_turn(int people)
{
    Seat armed = NO_SEAT;
    for (Seat seat = 1; seat <= people; seat++) {
        assert_int_equal(next(), seat);
        assert_done(lift(seat));
        armed = strcmp(seen(device, "view.weapon"), "gun") == 0 ? seat : armed;
        say_seen();
    }
    assert_true(is_showing());
    say_seen();
    return armed;
}

static Seat start_talks_of(int people, int bots, const char *setup)
{
    start_on_one_device(setup, people, bots);
    look_in_turn(people);
    assert_done(say(device, "{'type':'ready'}"));
    return look_in_turn(people);
}

TEST(a_hand_is_sent_only_to_the_connection_that_lifted_its_cover)
{
    start_on_one_device("'game':'cant-win'", 3, 0);
    Phone *tv = spectator(), *tab = phone_make(stage);
    assert_done(say(tab, "{'type':'join','token':'%s'}", device->token));
    assert_covered(device, tv);
    assert_string_equal(lift(2), "stale");
    assert_string_equal(say(tv, "{'type':'lift','seat':1}"), "not_host");
    assert_done(lift(1));
    assert_seen(device, "view.seat", "1");
    assert_string_not_equal(seen(device, "view.hand"), "[]");
    assert_covered(tab, tv);

    assert_done(say(tab, "{'type':'lift','seat':1}"));
    assert_covered(device, tv);
    assert_string_equal(play_for(1, some_move(tab)), "covered");
    phone_hang_up(tab);
    come_back(tab);
    assert_covered(tab, tv);

    assert_done(lift(1));
    restart(0);
    assert_seen(device, "view.hand", "[]");
    assert_int_equal(next(), 1);
    assert_lacks(heard(tv), "\"legal\":[\"");
}

TEST(cards_go_round_with_no_pass_to_spare_and_each_reveal_waits)
{
    for (int people = 1; people <= 5; people++) {
        start_on_one_device("'game':'cant-win'", people, 5 - people);
        Phone *tv = spectator();
        Seat last = NO_SEAT;
        while (strcmp(seen(device, "room.phase"), "playing") == 0) {
            if (is_showing()) {
                stage_wait(stage, MINUTES);
                restart(0);
                assert_true(is_showing());
                assert_string_equal(lift(1), "stale");
                assert_string_equal(pass(1), "not_now");
                assert_done(say(tv, "{'type':'watch'}"));
                say_seen();
                continue;
            }
            Seat seat = next();
            char digit[] = {(char)('0' + last), '\0'};
            if (strstr(seen(device, "room.device.due"), digit))
                assert_int_equal(seat, last);
            if (seen_number(device, "seat") != seat) {
                assert_covered(device, tv);
                assert_done(lift(seat));
            }
            if (strcmp(seen(device, "view.phase"), "pick") == 0)
                assert_string_not_equal(seen(device, "view.hand.1"), "");
            assert_done(play_for(seat, seen(device, "view.legal.0")));
            last = seat;
        }
        assert_covered(device, tv);
        assert_seen(device, "room.device.next", "0");
        assert_int_equal(json_object_size(stage->games), 1);
        party_end(NULL);
    }
}

TEST(a_move_that_is_sent_again_is_played_once)
{
    start_on_one_device("'game':'cant-win'", 3, 0);
    assert_done(lift(1));
    const char *move = some_move(device);
    for (int i = 0; i < 2; i++) {
        assert_done(say(device, "{'type':'move','id':'same','seats':[1],'move':'%s'}", move));
        assert_seen(device, "room.device.due", "[2,3]");
        restart(0);
    }
}

TEST(whoever_is_called_gets_the_device_out_of_turn)
{
    start_on_one_device("'game':'cant-win'", 3, 0);
    assert_done(lift(1));
    assert_done(pass(3));
    assert_seen(device, "seat", "0");
    assert_done(lift(3));
    assert_done(play_for(3, some_move(device)));
    assert_int_equal(next(), 1);
    assert_done(pass(3));
    assert_done(lift(3));
    assert_seen(device, "view.legal", "[]");
    say_seen();
    assert_int_equal(next(), 1);
    assert_done(say(device, "{'type':'stand_in','person':2,'on':true}"));
    assert_int_equal(next(), 2);
    assert_string_equal(pass(1), "not_seated");
}

TEST(bots_and_the_clock_wait_while_the_device_is_passed)
{
    start_on_one_device("'game':'robbery','options':{'clock':60,'guns':0,'knives':0}", 2, 2);
    stage_wait(stage, 5 * MINUTES);
    assert_seen(device, "view.events.1", "");
    assert_string_equal(say(device, "{'type':'ready'}"), "not_now");
    look_in_turn(2);
    assert_done(say(device, "{'type':'ready'}"));
    const char *events = seen(device, "view.events");
    assert_done(lift(1));
    assert_string_equal(play_for(1, "claim gun"), "not_now");
    stage_wait(stage, 5 * MINUTES);
    restart(MINUTES);
    assert_done(say(device, "{'type':'pause','on':true}"));
    stage_wait(stage, MINUTES);
    look_in_turn(2);
    stage_wait(stage, MINUTES);
    assert_done(say(device, "{'type':'pause','on':false}"));
    assert_seen(device, "view.events", events);
    assert_seen(device, "room.clock_left", "60000");

    stage_wait(stage, 20 * SECONDS);
    assert_string_not_equal(seen(device, "view.events"), events);
    assert_done(pass(2));
    events = seen(device, "view.events");
    stage_wait(stage, 5 * MINUTES);
    assert_done(pass(0));
    assert_seen(device, "view.events", events);
    assert_seen(device, "room.clock_left", "40000");
    stage_wait(stage, 40 * SECONDS);
    assert_seen(device, "room.phase", "over");
}

TEST(the_middle_is_the_same_for_the_armed_and_the_unarmed)
{
    Seat armed = start_talks_of(3, 0, "'game':'robbery','options':{'knives':0}");
    Seat unarmed = armed % 3 + 1, third = unarmed % 3 + 1;
    char shot[16];
    snprintf(shot, sizeof shot, "shoot %d", third);
    assert_string_equal(seen(device, "room.device.moves.%d", armed - 1),
                        seen(device, "room.device.moves.%d", unarmed - 1));
    assert_string_equal(play_for(armed, shot), "covered");
    assert_string_equal(play_for(unarmed, shot), "covered");
    assert_done(play_for(armed, "claim gun"));
    assert_done(play_for(unarmed, "claim gun"));
    assert_string_equal(seen(device, "room.device.moves.%d", armed - 1),
                        seen(device, "room.device.moves.%d", unarmed - 1));
    assert_done(play_for(armed, "show weapon"));
    assert_contains(seen(device, "room.device.moves.%d", armed - 1), shot);
}

TEST(an_attack_covers_the_attacker_and_the_lot_settles_a_grab_between_equals)
{
    SeatSet takers = 0;
    for (uint64_t seed = 1; seed <= 12; seed++) {
        stage = stage_make(seed);
        start_talks_of(4, 1, "'game':'robbery','options':{'guns':5,'knives':0}");
        assert_done(pass(1));
        assert_done(lift(1));
        assert_done(play_for(1, "shoot 2"));
        assert_seen(device, "seat", "0");
        assert_true(is_showing());
        stage_wait(stage, MINUTES);
        assert_seen(device, "view.table.0.weapon", "gun");
        assert_string_equal(play_for(1, "take gun"), "covered");
        assert_string_equal(play_for(2, "take gun"), "not_seated");
        assert_string_equal(play_for(5, "take gun"), "not_seated");
        assert_done(say(device, "{'type':'move','id':'grab','seats':[3,4],'move':'take gun'}"));
        takers |= SEAT(strcmp(seen(device, "view.seats.2.holding"), "[]") != 0 ? 3 : 4);
        party_end(NULL);
    }
    assert_int_equal(takers, SEAT(3) | SEAT(4));
}

TEST(players_come_and_go_between_games_and_others_can_only_watch)
{
    start_talks_of(2, 0, "'game':'robbery'");
    Phone *other = phone_make(stage);
    assert_string_equal(say(other, "{'type':'join','name':'Eve'}"), "locked");
    assert_string_equal(say(device, "{'type':'add_player','name':'P3'}"), "playing");
    assert_string_equal(say(device, "{'type':'host','person':2}"), "no_such_person");
    assert_string_equal(say(device, "{'type':'observe','on':false}"), "no_such_person");
    assert_string_equal(say(device, "{'type':'settings','turn_seconds':30}"), "bad_value");
    assert_string_equal(say(device, "{'type':'move','id':'x','move':'offer 30 20'}"), "bad_value");
    assert_string_equal(play_for(3, "offer 30 20"), "bad_value");
    assert_lacks(device->state.bytes, "away");
    assert_done(play_for(1, "offer 30 20"));
    assert_done(play_for(2, "back 1"));
    assert_seen(device, "room.people.1.score", "1");

    assert_string_equal(say(device, "{'type':'add_player','name':'p1'}"), "name_taken");
    assert_done(say(device, "{'type':'add_player','name':'P3'}"));
    assert_done(say(device, "{'type':'remove','person':3}"));
    assert_seen(device, "room.people.2.name", "P2");
    assert_done(say(device, "{'type':'start'}"));
    assert_seen(device, "room.people.2.name", "P3");
    assert_seen(device, "room.device.due", "[1,2]");
}

TEST(whoever_drops_out_holds_nobody_up_and_leaves_no_hand_open)
{
    start_on_one_device("'game':'cant-win'", 3, 0);
    assert_done(lift(1));
    assert_done(say(device, "{'type':'remove','person':2}"));
    assert_seen(device, "view.hand", "[]");
    assert_int_equal(next(), 2);
    assert_string_equal(lift(1), "not_seated");
    assert_done(say(device, "{'type':'remove','person':3}"));
    assert_done(say(device, "{'type':'remove','person':4}"));
    stage_wait(stage, 5 * MINUTES);
    assert_seen(device, "room.phase", "over");
}

TEST(a_name_can_be_mended_during_a_game)
{
    start_on_one_device("'game':'cant-win'", 3, 0);
    assert_string_equal(say(device, "{'type':'rename','person':2,'name':'p2'}"), "name_taken");
    assert_string_equal(say(device, "{'type':'rename','person':2,'name':' '}"), "blank");
    assert_string_equal(say(device, "{'type':'rename','person':9,'name':'Ann'}"), "no_such_person");
    assert_done(say(device, "{'type':'rename','person':2,'name':'aNN'}"));
    assert_done(say(device, "{'type':'rename','person':2,'name':'Ann'}"));
    restart(0);
    assert_seen(device, "room.people.1.name", "Ann");
    assert_seen(device, "room.people.1.seat", "1");
}

TEST(any_other_room_has_no_covers)
{
    start_cards(3);
    assert_string_equal(say(player[1], "{'type':'lift','seat':2}"), "not_one_device");
    assert_string_equal(say(player[1], "{'type':'add_player','name':'P4'}"), "not_one_device");
    assert_string_equal(say(player[1], "{'type':'rename','person':2,'name':'Al'}"), "not_one_device");
    assert_lacks(player[1]->state.bytes, "device");
    assert_lacks(stage->stored.bytes, "device");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENE(a_hand_is_sent_only_to_the_connection_that_lifted_its_cover),
        SCENE(cards_go_round_with_no_pass_to_spare_and_each_reveal_waits),
        SCENE(a_move_that_is_sent_again_is_played_once),
        SCENE(whoever_is_called_gets_the_device_out_of_turn),
        SCENE(bots_and_the_clock_wait_while_the_device_is_passed),
        SCENE(the_middle_is_the_same_for_the_armed_and_the_unarmed),
        SCENE(an_attack_covers_the_attacker_and_the_lot_settles_a_grab_between_equals),
        SCENE(players_come_and_go_between_games_and_others_can_only_watch),
        SCENE(whoever_drops_out_holds_nobody_up_and_leaves_no_hand_open),
        SCENE(a_name_can_be_mended_during_a_game),
        SCENE(any_other_room_has_no_covers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
