#include "base/memory.h"
#include "support/party.h"

#include <string.h>

/* Everybody draws a gun, so that anybody can be made to attack. */
#define ARMED "'tables':['stakes'],'options':{'guns':4,'slips':4}"
#define AFTER "'questions':['fear','why_attack','comment']"

static Phone *teacher;

static void open_class(const char *request, int students)
{
    gather(request, students);
    teacher = phone_make(stage);
    assert_done(say(teacher, "{'type':'join','token':'%s'}", stage->teacher_token));
}

static void draw_weapons(void)
{
    for (int i = 1; player[i]; i++)
        assert_done(say(player[i], "{'type':'ready'}"));
}

static void begin_talks(void)
{
    assert_done(say(teacher, "{'type':'start'}"));
    draw_weapons();
}

static void play_a_round(void)
{
    begin_talks();
    assert_done(say(teacher, "{'type':'end'}"));
}

/* Their ids, with a space after each. */
static void assert_asked(const Phone *phone, const char *ids)
{
    Text asked = {0};
    for (int i = 0; *seen(phone, "questions.%d.id", i); i++)
        text_addf(&asked, "%s ", seen(phone, "questions.%d.id", i));
    assert_string_equal(text_string(&asked), ids);
    text_free(&asked);
}

static const char *answer(Phone *phone, int form, const char *question, const char *value)
{
    return say(phone, "{'type':'answer','form':%d,'question':'%s','value':%s}", form, question, value);
}

/* The message that holds it, with its line breaks escaped. */
static const char *exported(const char *what, bool free_text)
{
    text_truncate(&teacher->heard, 0);
    assert_done(say(teacher, "{'type':'export','what':'%s','text':%s}", what, free_text ? "true" : "false"));
    return strstr(heard(teacher), "\"csv\"");
}

/* How often the answers hold this. */
PRINTF_LIKE(1) static int rows_with(const char *format, ...)
{
    Text part = {0};
    va_list arguments;
    va_start(arguments, format);
    text_add_formatted(&part, format, arguments);
    va_end(arguments);
    int count = count_of(exported("answers", true), part.bytes);
    text_free(&part);
    return count;
}

TEST(a_class_that_names_no_questions_asks_none)
{
    open_class("{" ARMED "}", 4);
    play_a_round();
    assert_lacks(heard(player[1]), "\"questions\"");
    assert_string_equal(answer(player[1], 1, "fear", "3"), "not_asked");
    assert_lacks(stage->stored.bytes, "survey");
}

TEST(the_right_answers_follow_from_each_tables_options_and_are_not_sent_beforehand)
{
    open_class("{'tables':['peaceful','standard'],'questions':['check_weapons','check_payout']}", 4);
    for (int i = 1; i <= 4; i++) {
        assert_asked(player[i], "check_weapons check_payout ");
        assert_lacks(heard(player[i]), "\"right\"");
        assert_lacks(heard(player[i]), "explanation");
        assert_done(answer(player[i], 1, "check_weapons", "'both'"));
        assert_done(answer(player[i], 1, "check_payout", "'richest'"));
        bool is_peaceful = seen_number(player[i], "room.table") == 1;
        assert_seen(player[i], "corrections.0.right", is_peaceful ? "gun" : "");
        assert_seen(player[i], "corrections.1.right", is_peaceful ? "returned" : "");
        assert_int_equal(count_of(seen(player[i], "corrections"), "All the money goes back"), is_peaceful);
        assert_int_equal(seen_number(teacher, "survey.check_done"), i);
    }
    assert_seen(teacher, "survey.check_asked", "4");
    assert_seen(teacher, "survey.check_right", "2");
}

TEST(a_check_comes_again_only_where_its_answer_has_changed)
{
    open_class("{'tables':['stakes'],'questions':['check_deal','check_payout']}", 2);
    assert_done(answer(player[1], 1, "check_deal", "'all'"));
    assert_done(answer(player[1], 1, "check_payout", "'richest'"));
    assert_done(answer(player[2], 1, "check_deal", "null"));
    assert_done(say(teacher, "{'type':'tables','tables':['peaceful']}"));
    assert_asked(player[1], "check_payout ");
    assert_seen(teacher, "survey.check_done", "0");
    assert_done(answer(player[1], 1, "check_payout", "'richest'"));
    play_a_round();
    assert_int_equal(rows_with("\\n1,1,stakes,,,"), 1);
    assert_int_equal(rows_with("\\n1,1,peaceful,%s,", seen(player[1], "room.games.0")), 3);
    assert_int_equal(rows_with("check_payout,check,richest,1,"), 1);
    assert_int_equal(rows_with("check_payout,check,richest,0,"), 1);
    assert_done(say(teacher, "{'type':'start'}"));
    assert_asked(player[1], "");
    assert_asked(player[2], "check_deal check_payout ");
}

TEST(nobody_owes_the_check_for_the_next_treatment_before_they_are_asked)
{
    open_class("{'tables':['stakes','peaceful'],'rotate':true,'questions':['check_payout']}", 4);
    play_a_round();
    assert_asked(player[1], "");
    assert_seen(teacher, "survey.check_asked", "0");
    assert_done(say(teacher, "{'type':'shuffle'}"));
    assert_asked(player[1], "check_payout ");
    assert_seen(teacher, "survey.check_asked", "4");
}

TEST(the_eliminated_are_asked_while_they_wait_and_only_attackers_why_they_attacked)
{
    open_class("{" ARMED "," AFTER "}", 4);
    begin_talks();
    assert_done(play(player[1], "shoot %s", seen(player[2], "seat")));
    assert_asked(player[1], "");
    assert_asked(player[2], "fear comment ");
    assert_string_equal(answer(player[1], 1, "fear", "1"), "not_asked");
    assert_string_equal(answer(player[2], 1, "why_attack", "'fear'"), "not_asked");
    assert_done(answer(player[2], 1, "fear", "5"));
    assert_done(say(teacher, "{'type':'end'}"));
    assert_asked(player[1], "fear why_attack comment ");
    assert_asked(player[2], "comment ");
    assert_asked(player[3], "fear comment ");
    assert_int_equal(rows_with("%s,%s,", seen(player[2], "room.games.0"), seen(player[2], "seat")), 1);
}

TEST(a_false_start_and_a_rehearsal_ask_nothing_afterwards)
{
    open_class("{" ARMED ",'questions':['expect_attack','fear']}", 4);
    assert_done(answer(player[1], 1, "expect_attack", "2"));
    assert_done(say(teacher, "{'type':'start'}"));
    assert_done(say(teacher, "{'type':'end'}"));
    assert_done(say(teacher, "{'type':'rehearse'}"));
    stage_wait(stage, 30 * MINUTES);
    assert_asked(player[1], "");
    assert_asked(player[2], "expect_attack ");
    play_a_round();
    assert_int_equal(rows_with("\\n1,1,stakes,%s,", seen(player[1], "room.last_result.id")), 1);
}

TEST(an_answer_keeps_its_round_and_table_through_a_move_a_restart_and_the_next_round)
{
    open_class("{'tables':['peaceful','standard'],'questions':['expect_attack','comment']}", 6);
    int first = (int)seen_number(player[1], "room.table"), second = 3 - first;
    const char *treatments[] = {NULL, "peaceful", "standard"};
    play_a_round();
    const char *game = seen(player[1], "room.games.0"), *seat = seen(player[1], "seat");
    assert_done(say(teacher, "{'type':'assign','person':1,'table':%d}", second));
    assert_asked(player[1], "comment expect_attack ");
    assert_done(answer(player[2], 1, "comment", "'in the journal'"));
    restart(MINUTES);
    come_back(teacher);
    assert_asked(player[1], "comment expect_attack ");
    begin_talks();
    assert_asked(player[1], "");
    assert_done(answer(player[1], 1, "comment", "'=typed slowly'"));
    assert_done(answer(player[1], 2, "expect_attack", "4"));
    assert_int_equal(rows_with("\\n%d,1,%s,%s,%s,Student", first, treatments[first], game, seat), 1);
    assert_int_equal(rows_with("after,comment,text,'=typed slowly,,0,0,"), 1);
    assert_int_equal(rows_with("\\n%d,2,%s,,%s,Student", second, treatments[second], seen(player[1], "seat")),
                     1);
    assert_int_equal(rows_with("before,expect_attack,scale,4,,0,1,"), 1);
    assert_int_equal(rows_with("in the journal"), 1);
    assert_lacks(exported("answers", false), "comment");
}

TEST(an_answer_counts_once_and_reaches_nobody_else)
{
    open_class("{" ARMED "," AFTER "}", 4);
    Phone *projector = spectator();
    play_a_round();
    assert_done(answer(player[1], 1, "comment", "'my secret'"));
    assert_done(answer(player[1], 1, "comment", "'my secret'"));
    assert_string_equal(answer(player[1], 1, "comment", "'another'"), "answered");
    assert_string_equal(answer(player[1], 1, "comment", "null"), "answered");
    assert_seen(projector, "answers", "1");
    Phone *others[] = {teacher, projector, player[2]};
    for (int i = 0; i < COUNT_OF(others); i++)
        assert_lacks(heard(others[i]), "my secret");
    assert_lacks(heard(projector), "comment");
    assert_int_equal(rows_with(",comment,"), 1);
    assert_done(say(teacher, "{'type':'remove','person':1}"));
    assert_lacks(stage->stored.bytes, "my secret");
}

TEST(an_answer_that_is_wrong_or_can_not_be_saved_leaves_its_question_open)
{
    open_class("{" ARMED "," AFTER "}", 4);
    play_a_round();
    const char *values[] = {"0", "6", "2.5", "'3'", "true", "[]"};
    for (int i = 0; i < COUNT_OF(values); i++)
        assert_string_equal(answer(player[1], 1, "fear", values[i]), "bad_value");
    assert_string_equal(answer(player[1], 1, "comment", "' '"), "blank");
    assert_string_equal(answer(player[1], 1, "comment", "'a\\nb'"), "bad_text");
    assert_string_equal(answer(player[1], 3, "fear", "3"), "not_asked");
    assert_string_equal(answer(teacher, 1, "fear", "3"), "not_joined");
    stage->disk_full = true;
    assert_string_equal(answer(player[1], 1, "fear", "3"), "not_saved");
    stage->disk_full = false;
    assert_done(answer(player[1], 1, "fear", "4"));
    assert_asked(player[1], "comment ");
}

TEST(an_edited_question_is_a_new_one_and_the_old_keeps_its_answers)
{
    open_class("{" ARMED ",'questions':[{'kind':'text','text':'Old?'}]}", 4);
    play_a_round();
    assert_done(say(
        teacher, "{'type':'questions','questions':[{'kind':'choice','text':'New?','choices':['=A','B']}]}"));
    assert_asked(player[1], "q2 ");
    assert_done(answer(player[1], 1, "q1", "'was typing'"));
    assert_done(answer(player[1], 1, "q2", "'=A'"));
    assert_done(say(teacher, "{'type':'tables','tables':['peaceful']}"));
    assert_seen(teacher, "questions.0.text", "New?");
    assert_done(say(teacher, "{'type':'questions','questions':[]}"));
    assert_asked(player[2], "");
    assert_int_equal(rows_with("q1,text,was typing,,0,0,Old?,"), 1);
    assert_int_equal(rows_with("q2,choice,'=A,,0,0,New?,"), 1);
}

TEST(a_plan_with_a_bad_question_is_refused_whole)
{
    const char *questions[] = {
        "'feer'",
        "'fear','fear'",
        "{'kind':'check','text':'?'}",
        "{'kind':'scale'}",
        "{'kind':'scale','text':'?','choices':['one end']}",
        "{'kind':'choice','text':'?','choices':['same','same']}",
        "{'kind':'text','text':'?','only':'lies'}",
        "{'kind':'text','text':'?','only':'attacks','when':'before'}",
    };
    open_class("{'tables':['stakes']," AFTER "}", 2);
    for (int i = 0; i < COUNT_OF(questions); i++)
        assert_string_equal(
            say(teacher, "{'type':'tables','tables':['peaceful'],'questions':[%s]}", questions[i]),
            "bad_value");
    assert_string_equal(say(teacher, "{'type':'tables','tables':[],'questions':['fear']}"), "bad_value");
    assert_string_equal(say(player[1], "{'type':'questions','questions':[]}"), "not_host");
    assert_seen(teacher, "questions", "[\"fear\",\"why_attack\",\"comment\"]");
    assert_seen(teacher, "tables.0.preset", "stakes");
}

TEST(an_announcement_stays_a_while_with_those_for_whom_it_was_meant)
{
    open_class("{'tables':['stakes','stakes']}", 2);
    int table = (int)seen_number(player[1], "room.table");
    assert_done(say(teacher, "{'type':'settings','chat':false}"));
    phone_hang_up(player[1]);
    assert_done(say(teacher, "{'type':'chat','text':'Just you','table':%d}", table));
    assert_done(say(teacher, "{'type':'chat','text':'All of you'}"));
    assert_string_equal(say(teacher, "{'type':'chat','text':'Nobody','table':3}"), "bad_value");
    assert_lacks(heard(player[2]), "Just you");
    assert_int_equal(count_of(heard(player[2]), "\"text\":\"All of you\",\"announcement\":true"), 1);
    assert_done(say(teacher, "{'type':'assign','person':1,'table':%d}", 3 - table));
    assert_done(say(teacher, "{'type':'assign','person':2,'table':%d}", table));
    restart(MINUTES);
    assert_seen(player[1], "announcements.0.text", "Just you");
    assert_seen(player[1], "announcements.1.text", "All of you");
    assert_seen(player[2], "announcements", "[{\"n\":2,\"text\":\"All of you\"}]");
    restart(19 * MINUTES);
    come_back(teacher);
    assert_seen(player[1], "announcements", "");
    assert_seen(teacher, "announcements.1.text", "All of you");
}

TEST(a_student_can_not_pass_for_the_teacher)
{
    open_class("{'tables':['stakes']}", 2);
    assert_done(say(player[1], "{'type':'chat','text':'Stop','announcement':true}"));
    assert_lacks(heard(player[2]), "announcement");
    Phone *newcomer = phone_make(stage);
    assert_string_equal(say(newcomer, "{'type':'join','name':'Announcement from the teacher'}"), "too_long");
}

TEST(attendance_is_names_alone_in_their_own_order)
{
    open_class("{'tables':['stakes','stakes']}", 0);
    const char *names[] = {"Zed", "troll", "=1+1", "Élodie", "fay", "Dan", "007"};
    Phone *phones[COUNT_OF(names)];
    for (int i = 0; i < COUNT_OF(names); i++)
        phones[i] = join(names[i]);
    assert_done(say(teacher, "{'type':'add_bot','table':1}"));
    assert_done(say(teacher, "{'type':'remove','person':2}"));
    say(phones[0], "{'type':'leave'}");
    say(phones[5], "{'type':'leave'}");
    join("Dan");
    restart(MINUTES);
    come_back(teacher);
    assert_contains(exported("attendance", false), "name\\n'007\\n'=1+1\\nDan\\nÉlodie\\nfay\\nZed\\n\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENE(a_class_that_names_no_questions_asks_none),
        SCENE(the_right_answers_follow_from_each_tables_options_and_are_not_sent_beforehand),
        SCENE(a_check_comes_again_only_where_its_answer_has_changed),
        SCENE(nobody_owes_the_check_for_the_next_treatment_before_they_are_asked),
        SCENE(the_eliminated_are_asked_while_they_wait_and_only_attackers_why_they_attacked),
        SCENE(a_false_start_and_a_rehearsal_ask_nothing_afterwards),
        SCENE(an_answer_keeps_its_round_and_table_through_a_move_a_restart_and_the_next_round),
        SCENE(an_answer_counts_once_and_reaches_nobody_else),
        SCENE(an_answer_that_is_wrong_or_can_not_be_saved_leaves_its_question_open),
        SCENE(an_edited_question_is_a_new_one_and_the_old_keeps_its_answers),
        SCENE(a_plan_with_a_bad_question_is_refused_whole),
        SCENE(an_announcement_stays_a_while_with_those_for_whom_it_was_meant),
        SCENE(a_student_can_not_pass_for_the_teacher),
        SCENE(attendance_is_names_alone_in_their_own_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
