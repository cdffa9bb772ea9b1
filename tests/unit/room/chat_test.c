#include "support/party.h"

TEST(chat_reaches_the_table_and_is_there_after_a_restart)
{
    gather("{'game':'robbery'}", 2);
    Phone *tv = spectator();
    const char *version = seen(tv, "version");
    assert_done(say(player[2], "{'type':'chat','text':'<b>%%s</b>'}"));
    assert_done(say(player[1], "{'type':'chat','phrase':'trust_me','about':2}"));
    assert_contains(heard(tv),
                    "{\"type\":\"chat\",\"person\":2,\"name\":\"P2\",\"seat\":0,\"text\":\"<b>%s</b>\"}");
    assert_seen(tv, "version", version);
    restart(0);
    tv = spectator();
    assert_contains(heard(tv), "{\"type\":\"history\",\"lines\":[{\"person\":2,");
    assert_contains(heard(tv), "\"phrase\":\"trust_me\",\"about\":2}]}");
    assert_lacks(tv->state.bytes, "trust_me");
}

TEST(a_line_is_limited_in_what_it_holds)
{
    gather("{'game':'robbery'}", 1);
    assert_string_equal(say(player[1], "{'type':'chat'}"), "missing_key");
    assert_string_equal(say(player[1], "{'type':'chat','text':' '}"), "blank");
    assert_string_equal(say(player[1], "{'type':'chat','text':'\\u001b[2J'}"), "bad_text");
    assert_string_equal(say(player[1], "{'type':'chat','phrase':'Any text'}"), "bad_value");
    assert_string_equal(say(player[1], "{'type':'chat','text':'%0301d'}", 0), "too_long");
    assert_done(say(player[1], "{'type':'chat','text':'%0300d'}", 0));
    assert_done(say(player[1], "{'type':'settings','chat':false}"));
    assert_string_equal(say(player[1], "{'type':'chat','phrase':'yes'}"), "chat_off");
}

TEST(ten_lines_go_at_once_then_one_a_second_and_fifty_are_kept)
{
    gather("{'game':'robbery'}", 1);
    for (int i = 1; i <= 60; i++) {
        assert_done(say(player[1], "{'type':'chat','text':'line %d.'}", i));
        if (i < 10)
            continue;
        assert_string_equal(say(player[1], "{'type':'chat','text':'more'}"), "too_fast");
        stage_wait(stage, SECONDS);
    }
    const char *history = heard(spectator());
    assert_int_equal(count_of(history, "\"text\""), 50);
    assert_contains(history, "line 11.");
}

TEST(only_the_eliminated_hear_the_gallery)
{
    start_talks(4, "{'guns':4,'knives':0}");
    Phone *tv = spectator(), *late = join("Late");
    assert_done(say(late, "{'type':'chat','text':'hello'}"));
    assert_done(play(player[1], "shoot 3"));
    assert_done(play(player[2], "shoot 4"));
    assert_done(say(player[3], "{'type':'chat','text':'psst'}"));
    assert_contains(heard(player[4]), "\"text\":\"psst\",\"gallery\":true");
    assert_string_equal(say(late, "{'type':'chat','text':'psst'}"), "not_seated");
    restart(0);
    come_back(late);
    assert_done(say(tv, "{'type':'watch'}"));
    assert_int_equal(count_of(heard(player[4]), "psst"), 2);
    play_out();
    assert_done(say(player[3], "{'type':'chat','text':'well played'}"));
    come_back(player[1]);
    assert_contains(heard(player[1]), "well played");
    assert_lacks(heard(player[1]), "psst");
    assert_lacks(heard(late), "psst");
    assert_lacks(heard(tv), "psst");
}

TEST(whoever_is_put_out_gets_the_gallerys_earlier_lines)
{
    start_talks(4, "{'guns':4,'knives':0}");
    assert_done(play(player[1], "shoot 3"));
    assert_done(say(player[3], "{'type':'chat','text':'psst'}"));
    assert_lacks(heard(player[4]), "psst");
    assert_done(play(player[2], "shoot 4"));
    assert_contains(heard(player[4]), "psst");
    assert_lacks(heard(player[2]), "psst");
}

TEST(a_line_goes_only_to_those_for_whom_it_was_written)
{
    start_talks(3, "{'guns':3,'knives':0}");
    assert_done(say(player[3], "{'type':'chat','text':'hello','to':'table','table':0}"));
    assert_done(play(player[1], "shoot 3"));
    assert_string_equal(say(player[3], "{'type':'chat','text':'oops','to':'table'}"), "audience_changed");
    assert_done(say(player[3], "{'type':'chat','text':'psst','to':'gallery'}"));
    play_out();
    assert_string_equal(say(player[3], "{'type':'chat','text':'oops','to':'gallery'}"), "audience_changed");
    assert_string_equal(say(player[3], "{'type':'chat','text':'oops','table':2}"), "audience_changed");
    assert_lacks(heard(player[1]), "oops");
}

TEST(nothing_of_a_removed_player_stays_on_show)
{
    start_cards(3);
    Phone *tv = spectator();
    assert_done(say(player[3], "{'type':'chat','text':'rude'}"));
    assert_done(say(player[2], "{'type':'chat','phrase':'trust','about':3,'text':'I trust P3'}"));
    assert_done(say(player[2], "{'type':'chat','text':'polite'}"));
    play_out();
    text_truncate(&tv->heard, 0);
    assert_done(say(player[1], "{'type':'remove','person':3}"));
    assert_seen(tv, "room.people.2.name", "Seat 3");
    assert_seen(tv, "room.notices.0.kind", "removed");
    assert_seen(tv, "room.people.2.removed", "true");
    assert_contains(heard(tv), "{\"type\":\"history\",\"lines\":[{\"person\":2,");
    const char *kept = json_string_value(json_object_get(stage->games, seen(tv, "room.games.0")));
    const char *places[] = {heard(tv), stage->stored.bytes, kept};
    for (int i = 0; i < 3; i++) {
        assert_contains(places[i], "Seat 3");
        assert_lacks(places[i], "P3");
        assert_lacks(places[i], "rude");
    }
}

static Phone *screen(const char *key)
{
    Phone *phone = phone_make(stage);
    assert_done(say(phone, "{'type':'watch','key':'a-key-that-a-screen-made-%s'}", key));
    return phone;
}

TEST(a_locked_rooms_chat_reaches_only_the_screens_that_were_there_before)
{
    gather("{'game':'robbery'}", 2);
    Phone *keyless = spectator(), *tv = screen("tv");
    assert_done(say(player[1], "{'type':'remove','person':2}"));
    player[2] = NULL;
    Phone *early = screen("early");
    assert_done(say(player[1], "{'type':'settings','locked':true}"));
    Phone *late = spectator();
    assert_done(say(player[1], "{'type':'chat','text':'between us'}"));
    assert_contains(heard(keyless), "between us");
    assert_contains(heard(tv), "between us");
    assert_lacks(heard(early), "between us");
    assert_lacks(heard(late), "between us");
    assert_contains(heard(early), "\"withheld\":true");
    restart(0);
    assert_contains(heard(screen("tv")), "between us");
    assert_lacks(heard(early = screen("early")), "between us");
    assert_done(say(player[1], "{'type':'settings','locked':false}"));
    assert_done(say(player[1], "{'type':'settings','locked':true}"));
    assert_done(say(player[1], "{'type':'chat','text':'welcome'}"));
    assert_contains(heard(early), "welcome");
}

TEST(bots_table_talk_reaches_every_screen)
{
    gather("{'game':'robbery'}", 1);
    for (int i = 0; i < 3; i++)
        assert_done(say(player[1], "{'type':'add_bot'}"));
    assert_done(say(player[1], "{'type':'settings','locked':true}"));
    Phone *tv = spectator();
    assert_done(say(player[1], "{'type':'start'}"));
    play_out();
    assert_contains(heard(tv), "\"reason\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENE(chat_reaches_the_table_and_is_there_after_a_restart),
        SCENE(a_line_is_limited_in_what_it_holds),
        SCENE(ten_lines_go_at_once_then_one_a_second_and_fifty_are_kept),
        SCENE(only_the_eliminated_hear_the_gallery),
        SCENE(whoever_is_put_out_gets_the_gallerys_earlier_lines),
        SCENE(a_line_goes_only_to_those_for_whom_it_was_written),
        SCENE(nothing_of_a_removed_player_stays_on_show),
        SCENE(a_locked_rooms_chat_reaches_only_the_screens_that_were_there_before),
        SCENE(bots_table_talk_reaches_every_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
