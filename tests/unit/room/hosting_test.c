#include "base/memory.h"
#include "games/games.h"
#include "room/steps.h"
#include "support/party.h"

#include <string.h>

TEST(only_the_host_may_run_the_table)
{
    const char *messages[] = {
        "'add_bot'",
        "'start'",
        "'setup','game':'robbery'",
        "'order','people':[2,1]",
        "'settings','locked':true",
        "'pause','on':true",
        "'end'",
        "'lobby'",
        "'remove','person':1",
        "'host','person':2",
        "'stand_in','person':1,'on':true",
        "'observe','person':1,'on':true",
    };
    gather("{'game':'cant-win'}", 3);
    for (int i = 0; i < COUNT_OF(messages); i++)
        assert_string_equal(say(player[2], "{'type':%s}", messages[i]), "not_host");
    assert_done(say(player[1], "{'type':'host','person':2}"));
    assert_done(say(player[2], "{'type':'start'}"));
}

TEST(the_host_orders_the_seats_between_games)
{
    gather("{'game':'cant-win'}", 3);
    assert_string_equal(say(player[1], "{'type':'order','people':[3,3,1]}"), "bad_value");
    assert_string_equal(say(player[1], "{'type':'order','people':[3,9,1]}"), "bad_value");
    assert_done(say(player[1], "{'type':'order','people':[3,1,2]}"));
    restart(0);
    assert_done(say(player[1], "{'type':'start'}"));
    assert_seen(player[3], "view.seat", "1");
    assert_seen(player[1], "view.seat", "2");
    assert_string_equal(say(player[1], "{'type':'order','people':[1,2,3]}"), "playing");
    assert_string_equal(say(player[1], "{'type':'start'}"), "playing");
}

TEST(a_locked_room_takes_tokens_and_spectators_but_no_new_names)
{
    gather("{'game':'cant-win'}", 2);
    assert_string_equal(say(player[1], "{'type':'settings','locked':true,'turn_seconds':1}"), "bad_value");
    assert_string_equal(say(player[1], "{'type':'settings','lock':true}"), "unknown_key");
    assert_seen(spectator(), "room.locked", "false");
    assert_done(say(player[1], "{'type':'settings','locked':true,'hide_code':true}"));
    restart(0);
    Phone *stranger = spectator();
    assert_seen(stranger, "room.hide_code", "true");
    assert_string_equal(say(stranger, "{'type':'join','name':'New'}"), "locked");
}

TEST(a_removed_player_loses_the_token_and_a_stand_in_finishes_the_game)
{
    start_cards(3);
    Phone *removed = player[3];
    player[3] = NULL;
    assert_done(say(player[1], "{'type':'remove','person':3}"));
    assert_contains(heard(removed), "{\"type\":\"bye\",\"reason\":\"removed\"}");
    size_t heard_by_then = removed->heard.length;
    play_out();
    assert_int_equal(removed->heard.length, heard_by_then);
    assert_string_equal(say(removed, "{'type':'join','token':'%s'}", removed->token), "bad_token");
    assert_seen(player[1], "room.people.2.gone", "true");
    assert_string_equal(say(player[1], "{'type':'start'}"), "player_count");
    assert_done(say(player[1], "{'type':'lobby'}"));
    assert_seen(player[1], "room.people.2", "");
}

TEST(sitting_out_lasts_for_one_game_and_keeps_the_place)
{
    gather("{'game':'robbery','options':{'slips':3}}", 3);
    assert_done(say(player[2], "{'type':'sit_out','on':true}"));
    restart(0);
    assert_seen(player[1], "room.people.1.sits_out", "true");
    assert_seen(player[3], "seat", "2");
    assert_string_equal(say(player[1], "{'type':'add_bot'}"), "table_full");
    assert_done(say(player[1], "{'type':'start'}"));
    assert_seen(player[2], "seat", "0");
    assert_seen(player[2], "room.waiting", "[1,2]");
    assert_done(say(player[1], "{'type':'end'}"));
    assert_done(say(player[1], "{'type':'start'}"));
    assert_seen(player[2], "seat", "2");
}

TEST(the_last_result_outlasts_the_rematch_and_the_lobby)
{
    start_talks(2, "{}");
    assert_seen(player[1], "room.last_result", "null");
    assert_done(play(player[1], "offer 0 50"));
    assert_done(play(player[2], "back 1"));
    assert_done(say(player[1], "{'type':'start'}"));
    assert_done(say(player[1], "{'type':'end'}"));
    assert_done(say(player[1], "{'type':'setup','game':'cant-win'}"));
    restart(0);
    assert_seen(player[2], "room.last_result.round", "1");
    assert_seen(player[2], "room.last_result.game", "robbery");
    assert_seen(player[2], "room.last_result.id", seen(player[2], "room.games.0"));
    assert_seen(player[2], "room.last_result.winners", "[\"P2\"]");
    assert_done(say(player[1], "{'type':'remove','person':2}"));
    assert_seen(player[1], "room.last_result.winners", "[\"Seat 2\"]");
}

TEST(a_room_can_open_with_the_wording_without_violence)
{
    gather("{'tables':['standard'],'gentle':true}", 1);
    assert_seen(player[1], "room.gentle", "true");
}

TEST(a_kept_game_has_the_rooms_wording)
{
    start_talks(2, "{}");
    play_out();
    const char *id = seen(player[1], "room.games.0");
    assert_lacks(json_string_value(json_object_get(stage->games, id)), "gentle");
    assert_done(say(player[1], "{'type':'settings','gentle':true}"));
    const json_t *kept = json_object_get(stage->games, id);
    Text steps = {0};
    Error error;
    assert_ok(steps_write(json_string_value(kept), json_string_length(kept), stage->venue.games, 0, 0, &steps,
                          &error),
              error);
    assert_contains(steps.bytes, "\"gentle\":true");
    text_free(&steps);
}

TEST(a_rematch_keeps_seats_and_score_and_may_switch_game)
{
    start_talks(3, "{}");
    play_out();
    assert_seen(player[2], "view.winners", "[1]");
    assert_done(say(player[1], "{'type':'start'}"));
    play_out();
    assert_done(say(player[1], "{'type':'setup','game':'cant-win'}"));
    restart(0);
    assert_seen(player[2], "view.game", "robbery");
    assert_done(say(player[1], "{'type':'start'}"));
    assert_seen(player[2], "view.game", "cant-win");
    assert_seen(player[2], "seat", "2");
    assert_seen(player[2], "room.round", "3");
    assert_seen(player[2], "room.people.0.score", "2");
    assert_seen(player[2], "room.people.1.score", "0");
}

TEST(a_room_keeps_its_own_deck_through_the_other_game)
{
    gather("{'game':'cant-win','deck':[{'number':1,'name':'Ours','rule':''},{'number':2,'rule':''},"
           "{'number':3,'rule':''},{'number':4,'rule':''},{'number':5,'rule':''},{'number':6,'rule':'odd'}]}",
           3);
    assert_seen(player[1], "room.most", "3");
    assert_done(say(player[1], "{'type':'setup','game':'robbery'}"));
    restart(0);
    assert_done(say(player[1], "{'type':'setup','game':'cant-win'}"));
    assert_done(say(player[1], "{'type':'start'}"));
    assert_seen(player[1], "view.deck.0.name", "Ours");
    assert_done(say(player[1], "{'type':'end'}"));
    assert_done(say(player[1], "{'type':'setup','game':'cant-win','deck':null}"));
    assert_seen(player[1], "room.own_deck", "false");
}

static const char *last_record(void)
{
    char id[GAME_ID_SIZE];
    return room_last_game(stage->room, id) ? json_string_value(json_object_get(stage->games, id)) : NULL;
}

TEST(only_a_finished_game_is_kept_and_it_replays_to_the_same_views)
{
    start_cards(3);
    assert_null(last_record());
    play_out();
    const char *view = seen(player[2], "view"), *id = seen(player[2], "room.games.0");
    assert_done(say(player[1], "{'type':'start'}"));
    restart(0);
    const char *record = last_record();
    assert_ptr_equal(record, json_string_value(json_object_get(stage->games, id)));
    assert_contains(record, "\"names\":[\"P1\",\"P2\",\"P3\"]");
    Text steps = {0};
    Error error;
    assert_ok(steps_write(record, strlen(record), GAMES, 2, 0, &steps, &error), error);
    assert_contains(steps.bytes, view);
    assert_contains(steps.bytes, "\"steps\":[{\"move\":null,");
    assert_contains(steps.bytes, "P3 ");
    text_free(&steps);
}

TEST(steps_come_in_pages_and_a_bad_record_names_its_move)
{
    Text record = {0}, steps = {0};
    text_add(&record,
             "{\"format\":1,\"game\":\"robbery\",\"players\":2,\"moves\":[\"* jobs success failure\"");
    for (int i = 0; i < 250; i++)
        text_addf(&record, ",\"1 claim %s\"", i % 2 ? "success" : "failure");
    size_t open_end = record.length;
    text_add(&record, "]}");
    Error error;
    assert_ok(steps_write(record.bytes, record.length, GAMES, 0, 0, &steps, &error), error);
    assert_contains(steps.bytes, "\"names\":[null,null],\"seat\":0,\"count\":252");
    assert_int_equal(count_of(steps.bytes, "\"view\""), 200);
    text_truncate(&steps, 0);
    assert_ok(steps_write(record.bytes, record.length, GAMES, 0, 200, &steps, &error), error);
    assert_int_equal(count_of(steps.bytes, "\"view\""), 52);
    text_free(&steps);
    assert_false(steps_write(record.bytes, record.length, GAMES, 3, 0, &steps, &error));
    assert_false(steps_write(record.bytes, record.length, GAMES, 0, 252, &steps, &error));
    text_truncate(&record, open_end);
    text_add(&record, ",\"2 hold\"]}");
    assert_false(steps_write(record.bytes, record.length, GAMES, 0, 0, &steps, &error));
    assert_contains(error.message, "move 252");
    assert_int_equal(steps.length, 0);
    text_free(&record);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENE(only_the_host_may_run_the_table),
        SCENE(the_host_orders_the_seats_between_games),
        SCENE(a_locked_room_takes_tokens_and_spectators_but_no_new_names),
        SCENE(a_removed_player_loses_the_token_and_a_stand_in_finishes_the_game),
        SCENE(sitting_out_lasts_for_one_game_and_keeps_the_place),
        SCENE(the_last_result_outlasts_the_rematch_and_the_lobby),
        SCENE(a_room_can_open_with_the_wording_without_violence),
        SCENE(a_kept_game_has_the_rooms_wording),
        SCENE(a_rematch_keeps_seats_and_score_and_may_switch_game),
        SCENE(a_room_keeps_its_own_deck_through_the_other_game),
        SCENE(only_a_finished_game_is_kept_and_it_replays_to_the_same_views),
        SCENE(steps_come_in_pages_and_a_bad_record_names_its_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
