/* What counts in a class's results. tests/server/class_results.test.js checks the figures of a whole lesson.
 */
#include "base/memory.h"
#include "support/party.h"

#include <stdio.h>
#include <string.h>

#define FOUR_TABLES "'stakes','peaceful','stakes','peaceful'"
#define TWENTY_TABLES                                                                                        \
    "{'tables':[" FOUR_TABLES "," FOUR_TABLES "," FOUR_TABLES "," FOUR_TABLES "," FOUR_TABLES "]}"

static Phone *teacher;

static void open_class(const char *request, int students)
{
    gather(request, students);
    teacher = phone_make(stage);
    assert_done(say(teacher, "{'type':'join','token':'%s'}", stage->teacher_token));
}

static void begin_talks(void)
{
    assert_done(say(teacher, "{'type':'start'}"));
    for (int i = 1; player[i]; i++)
        assert_done(say(player[i], "{'type':'ready'}"));
}

static void play_a_round(void)
{
    begin_talks();
    assert_done(say(teacher, "{'type':'end'}"));
}

/* Its state is the reply, so that `seen` reads it. */
static const Phone *reply_to(Phone *phone, const char *type, const char *keys)
{
    static Phone reply;
    size_t before = phone->heard.length;
    assert_done(say(phone, "{'type':'%s'%s}", type, keys));
    char *line = phone->heard.bytes + before;
    assert_int_equal(strncmp(line + strlen("{\"type\":\""), type, strlen(type)), 0);
    text_truncate(&stage->notes, 0);
    text_add_bytes(&stage->notes, line, strcspn(line, "\n"));
    reply.state = stage->notes;
    return &reply;
}

static const Phone *plots(Phone *phone, const char *games)
{
    char keys[32];
    snprintf(keys, sizeof keys, ",'games':'%s'", games);
    return reply_to(phone, "plots", keys);
}

static const char *exported(const char *what)
{
    char keys[32];
    snprintf(keys, sizeof keys, ",'what':'%s'", what);
    return seen(reply_to(teacher, "export", keys), "csv");
}

TEST(a_false_start_is_counted_and_is_no_game)
{
    open_class("{'tables':['standard','stakes']}", 4);
    assert_done(say(teacher, "{'type':'start'}"));
    assert_done(say(teacher, "{'type':'end'}"));
    assert_seen(teacher, "results", "[]");
    assert_seen(teacher, "false_starts", "2");
    assert_int_equal(count_of(exported("seats"), "\n"), 1);
    assert_int_equal(count_of(exported("events"), "\n"), 1);
}

TEST(a_stand_in_is_marked_though_the_student_came_back_and_its_seat_is_no_students)
{
    open_class("{'tables':['standard'],'options':{'guns':0,'knives':0}}", 3);
    begin_talks();
    phone_hang_up(player[3]);
    stage_wait(stage, 2 * MINUTES);
    assert_done(say(teacher, "{'type':'stand_in','person':3,'on':true}"));
    assert_done(play(player[1], "offer 10 10 55"));
    stage_wait(stage, 2 * MINUTES);
    restart(0);
    come_back(teacher);
    come_back(player[3]);
    assert_done(play(player[3], "show job"));
    assert_done(say(teacher, "{'type':'end'}"));
    assert_seen(teacher, "results.0.stand_ins", "[3]");
    assert_int_equal(count_of(exported("seats"), ",1,75,standard,"), 1);
    assert_int_equal(count_of(exported("seats"), ",0,75,standard,"), 2);
    assert_contains(exported("events"), ",1,offer,offer 25 25 25,");
    assert_contains(exported("events"), ",0,show,show job,");
    const Phone *figures = plots(teacher, "students");
    assert_seen(figures, "series.0.with_stand_ins", "1");
    assert_seen(figures, "plots.0.groups.2.cells.0.count", "2");
    assert_seen(figures, "plots.0.groups.2.cells.0.dots.0.bot", "true");
}

TEST(a_seat_that_changes_hands_is_marked_with_the_moves_that_its_first_holder_made)
{
    open_class("{'tables':['standard'],'options':{'guns':0,'knives':0}}", 3);
    begin_talks();
    assert_done(play(player[3], "show job"));
    phone_hang_up(player[3]);
    player[3] = join("Late");
    stage_wait(stage, 2 * MINUTES);
    assert_done(say(teacher, "{'type':'hand_over','person':3,'to':4}"));
    restart(0);
    come_back(teacher);
    assert_done(play(player[3], "offer 25 25 25"));
    assert_done(say(teacher, "{'type':'end'}"));
    assert_seen(teacher, "results.0.stand_ins", "[3]");
    assert_contains(exported("events"), ",1,show,show job,");
    assert_contains(exported("events"), ",0,offer,offer 25 25 25,");
}

TEST(a_table_with_a_bot_is_said_to_be_left_out_and_comes_in_without_the_rehearsal)
{
    open_class("{'tables':['standard','stakes']}", 3);
    assert_done(say(teacher, "{'type':'rehearse'}"));
    stage_wait(stage, 15 * MINUTES);
    play_a_round();
    assert_seen(teacher, "results.3.bots", "1");
    assert_seen(plots(teacher, "students"), "series.1.games", "0");
    assert_seen(plots(teacher, "students"), "series.1.left_out", "1");
    assert_seen(plots(teacher, "with_bots"), "series.0.games", "1");
    assert_seen(plots(teacher, "with_bots"), "series.1.games", "1");
    assert_seen(plots(teacher, "with_bots"), "plots.5.groups.0.cells.1.count", "1");
    assert_seen(plots(teacher, "rehearsal"), "plots.5.groups.0.cells.1.count", "5");
}

TEST(students_who_stay_together_are_one_table_and_an_edited_treatment_is_another)
{
    open_class("{'tables':['standard']}", 3);
    play_a_round();
    player[4] = join("Late");
    play_a_round();
    assert_seen(plots(teacher, "students"), "series.0.games", "2");
    assert_seen(plots(teacher, "students"), "series.0.tables", "1");
    assert_seen(plots(teacher, "students"), "plots.6.groups.0.cells.0.high", "null");
    assert_done(say(teacher, "{'type':'tables','tables':['standard'],'options':{'guns':2}}"));
    play_a_round();
    assert_seen(plots(teacher, "students"), "series.1.treatment.options.guns", "2");
    assert_seen(plots(teacher, "students"), "series.1.games", "1");
}

TEST(a_difference_is_established_only_with_thirty_tables_on_each_side)
{
    open_class(TWENTY_TABLES, 40);
    for (int round = 1; round <= 3; round++) {
        assert_done(say(teacher, "{'type':'shuffle'}"));
        begin_talks();
        for (Seat seat = 1; seat <= 2; seat++)
            for (int i = 1; player[i]; i++)
                if (seen_number(player[i], "seat") == seat && seen_number(player[i], "room.table") % 2 == 0)
                    assert_done(play(player[i], seat == 1 ? "offer 25 25" : "back 1"));
        assert_done(say(teacher, "{'type':'end'}"));
        const Phone *figures = plots(teacher, "students");
        assert_int_equal(seen_number(figures, "series.1.tables"), 10 * round);
        assert_seen(figures, "plots.6.groups.0.cells.1.mean", "1.0");
        assert_seen(figures, "plots.6.groups.0.established", round < 3 ? "[]" : "[[1,0]]");
        assert_seen(figures, "plots.6.groups.1.established", "[]");
    }
}

TEST(answers_are_plotted_together_while_a_treatment_has_too_few_and_never_alone)
{
    open_class("{'tables':['standard','stakes'],'questions':['fear']}", 6);
    play_a_round();
    const char *const expected[][2] = {
        {"true", "null"}, {"true", "null"}, {"true", "2.0"},
        {"true", "2.5"},  {"true", "3.0"},  {"false", "3.0"},
    };
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_done(say(player[i + 1], "{'type':'answer','form':1,'question':'fear','value':%d}", i % 5 + 1));
        const Phone *figures = plots(teacher, "students");
        assert_seen(figures, "plots.13.pooled", expected[i][0]);
        assert_seen(figures, "plots.13.groups.0.cells.0.mean", expected[i][1]);
        assert_int_equal(count_of(seen(figures, "plots.13"), "\"value\""), i < 4 ? 0 : i - 3);
    }
}

TEST(watchers_get_all_tables_as_one_until_the_treatments_are_revealed)
{
    open_class("{'tables':['Quince','Quail'],'treatments':[{'name':'Quince'},"
               "{'name':'Quail','options':{'preset':'peaceful'}}]}",
               4);
    Phone *projector = spectator();
    play_a_round();
    stage_wait(stage, 1 * SECONDS);
    assert_seen(plots(projector, "students"), "series.0.games", "2");
    assert_seen(projector, "results.1.outcome", "time");
    assert_lacks(heard(projector), "Quail");
    assert_lacks(heard(projector), "peaceful");
    assert_string_equal(say(player[1], "{'type':'plots'}"), "not_host");
    assert_done(say(teacher, "{'type':'reveal','on':true}"));
    stage_wait(stage, 1 * SECONDS);
    assert_seen(projector, "results.1.treatment", "Quail");
    assert_seen(plots(projector, "students"), "series.1.treatment.name", "Quail");
}

TEST(events_have_seconds_from_the_start_without_pauses_even_in_a_game_that_was_stopped)
{
    open_class("{'tables':['standard'],'options':{'clock':0}}", 2);
    assert_done(say(teacher, "{'type':'start'}"));
    stage_wait(stage, 7 * SECONDS);
    for (int i = 1; i <= 2; i++)
        assert_done(say(player[i], "{'type':'ready'}"));
    assert_done(say(teacher, "{'type':'pause','on':true}"));
    stage_wait(stage, 5 * MINUTES);
    assert_done(say(teacher, "{'type':'pause','on':false}"));
    stage_wait(stage, 2500);
    assert_done(play(player[2], "offer 1 2"));
    assert_done(say(teacher, "{'type':'end'}"));
    restart(0);
    come_back(teacher);
    assert_seen(teacher, "results.0.outcome", "stopped");
    assert_contains(exported("events"), ",1,0,,,0,jobs,");
    assert_contains(exported("events"), ",2,7,,,0,weapons,");
    assert_contains(exported("events"), ",3,9.5,2,Student ");
}

TEST(a_full_class_refuses_to_start_and_drops_nothing)
{
    open_class(TWENTY_TABLES, 0);
    for (int round = 1; round <= 25; round++) {
        assert_done(say(teacher, "{'type':'rehearse'}"));
        assert_done(say(teacher, "{'type':'end'}"));
    }
    assert_string_equal(say(teacher, "{'type':'rehearse'}"), "class_full");
    assert_string_equal(say(teacher, "{'type':'start'}"), "class_full");
    assert_seen(teacher, "results.0.serial", "1");
    assert_seen(teacher, "results.499.serial", "500");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENE(a_false_start_is_counted_and_is_no_game),
        SCENE(a_stand_in_is_marked_though_the_student_came_back_and_its_seat_is_no_students),
        SCENE(a_seat_that_changes_hands_is_marked_with_the_moves_that_its_first_holder_made),
        SCENE(a_table_with_a_bot_is_said_to_be_left_out_and_comes_in_without_the_rehearsal),
        SCENE(students_who_stay_together_are_one_table_and_an_edited_treatment_is_another),
        SCENE(a_difference_is_established_only_with_thirty_tables_on_each_side),
        SCENE(answers_are_plotted_together_while_a_treatment_has_too_few_and_never_alone),
        SCENE(watchers_get_all_tables_as_one_until_the_treatments_are_revealed),
        SCENE(events_have_seconds_from_the_start_without_pauses_even_in_a_game_that_was_stopped),
        SCENE(a_full_class_refuses_to_start_and_drops_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
