/* An answer can be lost, so whatever a client sends it may send again. */
#include "support/party.h"

#define KEY "a-key-that-the-phone-made"

TEST(a_join_that_is_repeated_with_its_key_leaves_no_ghost)
{
    gather("{'game':'cant-win'}", 1);
    Phone *ann = phone_make(stage);
    phone_send(ann, "{'type':'join','name':'Ann','key':'" KEY "'}");
    phone_hang_up(ann);
    assert_done(say(player[1], "{'type':'settings','locked':true}"));
    restart(0);
    assert_done(say(ann, "{'type':'join','name':'Ann','key':'" KEY "'}"));
    assert_string_equal(ann->token, KEY);
    assert_seen(ann, "you", "2");
    assert_seen(ann, "room.people.2", "");
    assert_lacks(stage->stored.bytes, KEY);
    come_back(ann);
}

TEST(a_key_that_could_be_guessed_or_not_be_put_in_a_link_is_refused)
{
    gather("{'game':'cant-win'}", 0);
    Phone *phone = phone_make(stage);
    assert_string_equal(say(phone, "{'type':'join','name':'A','key':'%021d'}", 0), "bad_value");
    assert_string_equal(say(phone, "{'type':'join','name':'A','key':'%065d'}", 0), "bad_value");
    assert_string_equal(say(phone, "{'type':'join','name':'A','key':'%030d#'}", 0), "bad_value");
    assert_string_equal(say(phone, "{'type':'watch','key':7}"), "bad_value");
    assert_done(say(phone, "{'type':'join','name':'A','key':'%064d'}", 0));
}

TEST(a_request_sent_once_is_done_once_also_after_a_restart)
{
    gather("{'game':'cant-win'}", 2);
    for (int i = 0; i < 3; i++) {
        assert_done(say(player[1], "{'type':'add_bot','id':'a','once':true}"));
        assert_done(say(player[1], "{'type':'settings','id':'b','once':true,'gentle':true}"));
        assert_done(say(player[1], "{'type':'host','id':'c','once':true,'person':2}"));
        assert_done(say(player[2], "{'type':'chat','id':'a','once':true,'text':'hello'}"));
        restart(0);
    }
    assert_seen(player[1], "room.people.2.bot", "normal");
    assert_seen(player[1], "room.people.3", "");
    assert_int_equal(count_of(heard(spectator()), "hello"), 1);
    assert_string_equal(say(player[2], "{'type':'add_bot','once':true}"), "missing_key");
}

TEST(a_refusal_is_repeated_too_unless_it_says_to_try_again)
{
    gather("{'game':'cant-win'}", 2);
    assert_string_equal(say(player[1], "{'type':'start','id':'a','once':true}"), "player_count");
    stage->disk_full = true;
    assert_string_equal(say(player[1], "{'type':'add_bot','id':'b','once':true}"), "not_saved");
    stage->disk_full = false;
    assert_done(say(player[1], "{'type':'add_bot','id':'b','once':true}"));
    restart(0);
    assert_string_equal(say(player[1], "{'type':'start','id':'a','once':true}"), "player_count");
    for (int i = 0; i <= 10; i++)
        assert_string_equal(say(player[1], "{'type':'chat','id':'%d','once':true,'text':'x'}", i),
                            i < 10 ? "ok" : "too_fast");
    stage_wait(stage, SECONDS);
    assert_done(say(player[1], "{'type':'chat','id':'10','once':true,'text':'x'}"));
}

TEST(the_teachers_requests_are_done_once_too)
{
    gather("{'tables':['standard']}", 0);
    Phone *teacher = phone_make(stage);
    for (int i = 0; i < 3; i++) {
        assert_done(say(teacher, "{'type':'join','token':'%s'}", stage->teacher_token));
        assert_string_equal(say(teacher, "{'type':'start','id':'a','once':true}"), "player_count");
        assert_done(say(teacher, "{'type':'add_bot','table':1,'id':'b','once':true}"));
        assert_string_equal(say(teacher, "{'type':'end','id':'c','once':true}"), "not_playing");
        assert_seen(teacher, "tables.0.people.1", "");
        restart(0);
    }
}

TEST(whoever_leaves_once_is_gone)
{
    start_cards(3);
    assert_done(say(player[3], "{'type':'leave','id':'a','once':true}"));
    assert_done(say(player[1], "{'type':'end'}"));
    assert_done(say(player[2], "{'type':'leave','id':'a','once':true}"));
    player[2] = NULL;
    restart(0);
    assert_seen(player[1], "room.people.1", "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENE(a_join_that_is_repeated_with_its_key_leaves_no_ghost),
        SCENE(a_key_that_could_be_guessed_or_not_be_put_in_a_link_is_refused),
        SCENE(a_request_sent_once_is_done_once_also_after_a_restart),
        SCENE(a_refusal_is_repeated_too_unless_it_says_to_try_again),
        SCENE(the_teachers_requests_are_done_once_too),
        SCENE(whoever_leaves_once_is_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
