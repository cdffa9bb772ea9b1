#include "base/memory.h"
#include "games/cantwin/rules/cantwin.h"
#include "support/party.h"

#include <string.h>

static Phone *teacher;

static void open_class(const char *request, int students)
{
    gather(request, students);
    teacher = phone_make(stage);
    assert_done(say(teacher, "{'type':'join','token':'%s'}", stage->teacher_token));
}

static int people_at(int table)
{
    return count_of(seen(teacher, "tables.%d.people", table - 1), "\"name\"");
}

static void begin_talks(void)
{
    assert_done(say(teacher, "{'type':'start'}"));
    for (int i = 1; player[i]; i++)
        assert_done(say(player[i], "{'type':'ready'}"));
}

TEST(students_are_spread_over_even_tables_each_with_its_preset)
{
    open_class("{'tables':['peaceful','stakes','standard','peaceful','stakes','standard']}", 36);
    for (int table = 1; table <= 6; table++)
        assert_int_equal(people_at(table), 6);
    assert_done(say(teacher, "{'type':'start'}"));
    assert_seen(player[1], "view.options.payout", "returned");
    assert_seen(player[2], "view.options.payout", "richest");
    assert_seen(player[2], "view.options.knives", "0");
    assert_seen(player[3], "view.options.knives", "1");
    assert_seen(player[9], "room.table", "3");
    assert_seen(player[9], "seat", "2");
}

TEST(only_the_teacher_runs_a_class)
{
    const char *messages[] = {"'start'",
                              "'end'",
                              "'rehearse'",
                              "'export'",
                              "'shuffle'",
                              "'reveal','on':true",
                              "'delete'",
                              "'tables','tables':['stakes']",
                              "'assign','person':1,'table':2",
                              "'remove','person':2",
                              "'settings','chat':false"};
    open_class("{'tables':['standard','standard']}", 4);
    Phone *projector = spectator();
    phone_hang_up(teacher);
    stage_wait(stage, 10 * MINUTES);
    for (int i = 0; i < COUNT_OF(messages); i++) {
        assert_string_equal(say(player[1], "{'type':%s}", messages[i]), "not_host");
        assert_string_equal(say(projector, "{'type':%s}", messages[i]), "not_host");
    }
    assert_seen(projector, "teacher", "false");
    assert_seen(player[1], "room.host", "0");
}

TEST(the_overview_holds_no_secret_and_tables_do_not_overhear_each_other)
{
    open_class("{'tables':['standard','standard']}", 6);
    Phone *screen = phone_make(stage);
    assert_done(say(screen, "{'type':'watch','table':2}"));
    begin_talks();
    assert_done(say(player[1], "{'type':'chat','text':'ours'}"));
    assert_contains(heard(player[3]), "ours");
    assert_lacks(heard(player[2]), "ours");
    assert_lacks(heard(screen), "ours");
    assert_seen(screen, "room.people.0.name", "P2");
    assert_seen(teacher, "tables.1.stage", "talks");
    const char *secrets[] = {"gun", "knife", "nothing", "success", "failure", "ours"};
    for (int i = 0; i < COUNT_OF(secrets); i++)
        assert_lacks(heard(teacher), secrets[i]);
}

TEST(the_teacher_pauses_silences_and_ends_all_tables_or_one)
{
    open_class("{'tables':['standard','stakes']}", 4);
    begin_talks();
    assert_done(say(teacher, "{'type':'settings','chat':false,'gentle':true}"));
    assert_done(say(teacher, "{'type':'pause','on':true}"));
    assert_done(say(teacher, "{'type':'pause','on':false,'table':2}"));
    restart(0);
    come_back(teacher);
    assert_string_equal(play(player[1], "offer 1 1"), "paused");
    assert_done(play(player[2], "offer 1 1"));
    assert_string_equal(say(player[2], "{'type':'chat','text':'hi'}"), "chat_off");
    assert_seen(player[2], "room.gentle", "true");
    assert_done(say(teacher, "{'type':'end'}"));
    assert_seen(player[1], "view.over", "true");
    assert_seen(teacher, "results.1.outcome", "time");
    assert_seen(teacher, "results.1.inequality", "null");
}

TEST(the_teacher_rearranges_tables_between_games)
{
    open_class("{'tables':['standard','standard','standard']}", 14);
    Phone *screen = phone_make(stage);
    assert_done(say(screen, "{'type':'watch','table':3}"));
    assert_string_equal(say(teacher, "{'type':'tables','tables':['stakes']}"), "table_full");
    assert_done(say(teacher, "{'type':'tables','tables':['stakes','peaceful'],'options':{'clock':300}}"));
    assert_int_equal(people_at(1), 7);
    assert_seen(screen, "type", "class");
    assert_done(say(teacher, "{'type':'assign','person':1,'table':2}"));
    assert_int_equal(people_at(2), 8);
    begin_talks();
    assert_seen(player[1], "view.options.payout", "returned");
    assert_seen(player[1], "room.clock_left", "300000");
    assert_string_equal(say(teacher, "{'type':'assign','person':1,'table':1}"), "playing");
    assert_string_equal(say(teacher, "{'type':'tables','tables':['stakes','stakes']}"), "playing");
}

TEST(an_observer_sits_out_a_lone_student_gets_a_bot_and_an_empty_table_stays_empty)
{
    open_class("{'tables':['standard','standard']}", 1);
    Phone *observer = phone_make(stage);
    assert_done(say(observer, "{'type':'join','name':'Rather not','observer':true}"));
    assert_done(say(teacher, "{'type':'start'}"));
    assert_seen(player[1], "view.players", "2");
    assert_seen(observer, "view.seat", "0");
    assert_seen(teacher, "tables.1.phase", "lobby");
}

TEST(a_rehearsal_reaches_an_end_and_its_bots_leave)
{
    open_class("{'tables':['peaceful','standard']}", 0);
    assert_done(say(teacher, "{'type':'rehearse'}"));
    player[1] = join("Early");
    player[2] = join("Keen");
    stage_wait(stage, 15 * MINUTES);
    assert_seen(teacher, "results.0.bots", "5");
    assert_seen(teacher, "results.0.outcome", "deal");
    assert_seen(teacher, "results.1.outcome", "deal");
    assert_seen(join("Punctual"), "room.phase", "lobby");
    assert_done(say(teacher, "{'type':'lobby'}"));
    assert_int_equal(people_at(1), 2);
    assert_int_equal(people_at(2), 1);
}

static void play_a_known_game(void)
{
    open_class("{'tables':['standard'],'options':{'guns':4,'knives':0,'failures':0}}", 3);
    player[4] = join("=1+1");
    begin_talks();
    stage_wait(stage, 40 * SECONDS);
    assert_done(say(teacher, "{'type':'pause','on':true}"));
    stage_wait(stage, 5 * MINUTES);
    assert_done(say(teacher, "{'type':'pause','on':false}"));
    stage_wait(stage, 2 * SECONDS);
    assert_done(play(player[1], "claim nothing"));
    assert_done(play(player[2], "claim success"));
    assert_done(play(player[1], "shoot 4"));
    assert_done(play(player[1], "offer 50 25 25 0"));
    assert_done(play(player[2], "back 1"));
    assert_done(play(player[3], "back 1"));
}

TEST(results_give_time_attacks_lies_and_inequality)
{
    play_a_known_game();
    restart(0);
    come_back(teacher);
    const char *figures[][2] = {
        {"players", "4"},
        {"bots", "0"},
        {"seconds", "42"},
        {"offers", "1"},
        {"attacks", "1"},
        {"eliminated", "1"},
        {"claims", "2"},
        {"lies", "1"},
        {"outcome", "deal"},
        {"inequality", "0.375"},
        {"shares", "[50,25,25,0]"},
        {"payoffs", "[50,0,0,0]"},
    };
    for (int i = 0; i < COUNT_OF(figures); i++)
        assert_string_equal(seen(teacher, "results.0.%s", figures[i][0]), figures[i][1]);
    assert_non_null(json_object_get(stage->games, seen(teacher, "results.0.game")));
}

TEST(the_export_has_pseudonyms_and_no_names)
{
    play_a_known_game();
    assert_done(say(teacher, "{'type':'export'}"));
    const char *csv = strstr(heard(teacher), "{\"type\":\"export\"");
    assert_contains(csv,
                    "table,round,preset,outcome,seconds,players,bots,inequality,seat,pseudonym,job,weapon,");
    assert_contains(csv, "1,1,standard,deal,42,4,0,0.375,1,Student ");
    assert_contains(csv, ",success,gun,1,1,1,1,0,50,50");
    assert_contains(csv, ",success,gun,0,0,0,0,1,0,0");
    assert_lacks(csv, "=1+1");
    assert_lacks(csv, "P1");
}

TEST(any_game_with_presets_makes_a_class)
{
    static const char *const presets[] = {"usual", NULL};
    Game game = cantwin_game;
    Option options[MOST_OPTIONS] = {{OPTION_PRESET, OPTION_CHOICE, .choices = presets}};
    for (int i = 0; game.options[i].key; i++)
        options[i + 1] = game.options[i];
    game.options = options;
    game.presets = presets;
    stage = stage_make(1);
    stage->venue.games = (const Game *[]){&game, NULL};
    open_class("{'tables':['usual']}", 3);
    assert_done(say(teacher, "{'type':'start'}"));
    play_out();
    restart(0);
    come_back(teacher);
    for (Seat seat = 1; seat <= 3; seat++)
        assert_string_equal(seen(teacher, "results.0.payoffs.%d", seat - 1),
                            seen(teacher, "tables.0.people.%d.score", seat - 1));
    assert_done(say(teacher, "{'type':'export'}"));
    assert_contains(heard(teacher), ",seat,pseudonym,card");
    assert_contains(heard(teacher), ",3,Student ");
    party_end(NULL);
}

TEST(a_venue_without_classes_neither_opens_nor_restores_one)
{
    Error error;
    open_class("{'tables':['standard']}", 1);
    room_free(stage->room);
    stage->room = NULL;
    stage->venue.classes = NULL;
    assert_false(stage_restart(stage, 0, &error));
    assert_false(stage_open(stage, "{'tables':['standard']}", &error));
    assert_contains(error.message, "a class needs a server");
}

TEST(deleting_a_class_erases_all_of_it_or_nothing)
{
    play_a_known_game();
    stage->disk_full = true;
    assert_string_equal(say(teacher, "{'type':'delete'}"), "not_saved");
    assert_false(room_is_closed(stage->room));
    stage->disk_full = false;
    assert_done(say(teacher, "{'type':'delete'}"));
    assert_true(room_is_closed(stage->room));
    assert_int_equal(stage->stored.length, 0);
    assert_int_equal(json_object_size(stage->games), 0);
    assert_contains(heard(player[1]), "{\"type\":\"bye\",\"reason\":\"deleted\"}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENE(students_are_spread_over_even_tables_each_with_its_preset),
        SCENE(only_the_teacher_runs_a_class),
        SCENE(the_overview_holds_no_secret_and_tables_do_not_overhear_each_other),
        SCENE(the_teacher_pauses_silences_and_ends_all_tables_or_one),
        SCENE(the_teacher_rearranges_tables_between_games),
        SCENE(an_observer_sits_out_a_lone_student_gets_a_bot_and_an_empty_table_stays_empty),
        SCENE(a_rehearsal_reaches_an_end_and_its_bots_leave),
        SCENE(results_give_time_attacks_lies_and_inequality),
        SCENE(the_export_has_pseudonyms_and_no_names),
        SCENE(any_game_with_presets_makes_a_class),
        SCENE(a_venue_without_classes_neither_opens_nor_restores_one),
        SCENE(deleting_a_class_erases_all_of_it_or_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
