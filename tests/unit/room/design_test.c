/* A class as an experiment: treatments, rounds, the shuffle, and what stays hidden. */
#include "base/memory.h"
#include "room/model.h"
#include "support/party.h"

#include <stdio.h>
#include <string.h>

#define THREE                                                                                                \
    "'treatments':[{'name':'Alpha','options':{'preset':'peaceful'}},"                                        \
    "{'name':'Beta','options':{'payout':'shares','talk':true}},{'name':'Gamma'}]"
#define SIX_TABLES "'tables':['Alpha','Beta','Gamma','Alpha','Beta','Gamma']"

enum { MOST_STUDENTS = 64, TREATMENTS = 3 };

static Phone *teacher;
static int student_count;
static bool has_left[MOST_STUDENTS];
static int rounds_together[MOST_STUDENTS][MOST_STUDENTS], times_met[MOST_STUDENTS][TREATMENTS];

static void arrive(void)
{
    char name[16];
    snprintf(name, sizeof name, "P%d", ++student_count);
    player[student_count] = join(name);
}

/* Unlike gather, it leaves the students where they were drawn. */
static void open_class(uint64_t seed, const char *request, int students)
{
    stage = stage_make(seed);
    gather(request, 0);
    teacher = phone_make(stage);
    assert_done(say(teacher, "{'type':'join','token':'%s'}", stage->teacher_token));
    memset(has_left, 0, sizeof has_left);
    memset(rounds_together, 0, sizeof rounds_together);
    memset(times_met, 0, sizeof times_met);
    for (student_count = 0; student_count < students;)
        arrive();
}

#define FOR_EACH_STUDENT(student)                                                                            \
    for (int(student) = 1; (student) <= student_count; (student)++)                                          \
        if (!has_left[student])

static int table_of(int student)
{
    return (int)seen_number(player[student], "room.table");
}

/* As the student's own game has it. */
static int treatment_of(int student)
{
    const char *payout = seen(player[student], "view.options.payout");
    return strcmp(payout, "returned") == 0 ? 0 : strcmp(payout, "shares") == 0 ? 1 : 2;
}

/* Gives how many pairs at a table had played together before. */
static int play_round(void)
{
    int tables[MOST_STUDENTS] = {0}, old_pairs = 0;
    assert_done(say(teacher, "{'type':'start'}"));
    FOR_EACH_STUDENT (student) {
        tables[student] = table_of(student);
        times_met[student][treatment_of(student)]++;
        for (int other = 1; other < student; other++)
            if (tables[other] == tables[student])
                old_pairs += rounds_together[student][other]++ > 0;
        assert_done(say(player[student], "{'type':'ready'}"));
    }
    assert_done(say(teacher, "{'type':'end'}"));
    return old_pairs;
}

static void shuffle(void)
{
    assert_done(say(teacher, "{'type':'shuffle'}"));
}

static void assert_all_met_each_once(int up_to)
{
    FOR_EACH_STUDENT (student)
        for (int treatment = 0; student <= up_to && treatment < TREATMENTS; treatment++)
            assert_int_equal(times_met[student][treatment], 1);
}

static void assert_even_tables(int tables)
{
    int sizes[MOST_STUDENTS] = {0}, students = 0;
    FOR_EACH_STUDENT (student) {
        sizes[table_of(student)]++;
        students++;
    }
    for (int table = 1; table <= tables; table++)
        assert_in_range(sizes[table], students / tables, (students + tables - 1) / tables);
}

TEST(a_treatment_has_any_options_over_those_for_all)
{
    open_class(1, "{" THREE ",'tables':['Beta'],'options':{'talk':false,'bank':7}}", 3);
    assert_done(say(teacher, "{'type':'start'}"));
    assert_seen(player[1], "view.options.payout", "shares");
    assert_seen(player[1], "view.options.talk", "true");
    assert_seen(player[1], "view.options.bank", "7");
}

TEST(a_plan_that_is_wrong_is_refused_with_its_place_and_changes_nothing)
{
    static const char *const plans[][2] = {
        {"'treatments':[{'name':'A'},{'name':'a'}],'tables':['A']", "treatment 2: another treatment"},
        {"'treatments':[{'name':' '}],'tables':[' ']", "treatment 1: a treatment's name can't be blank"},
        {"'treatments':[{'name':'A','option':{}}],'tables':['A']", "treatment 1: unknown key"},
        {"'treatments':[{'name':'A','options':{'guns':-1}}],'tables':['A']", "treatment \\\"A\\\""},
        {"'treatments':[],'tables':['Alpha']", "a list of 1 to 8"},
        {"'tables':['Alpha','Delta']", "table 2: unknown treatment"},
        {"'treatments':[{'name':'A'},{'name':'B','options':{'slips':4}}],'tables':['A'],'rotate':true",
         "must have as many seats"},
    };
    open_class(1, "{" THREE ",'tables':['Gamma']}", 3);
    for (int i = 0; i < COUNT_OF(plans); i++) {
        assert_string_not_equal(say(teacher, "{'type':'tables',%s}", plans[i][0]), "ok");
        assert_contains(heard(teacher), plans[i][1]);
        assert_seen(teacher, "tables.0.treatment", "Gamma");
    }
}

TEST(tables_and_seats_do_not_follow_the_order_of_joining)
{
    int in_turn = 0, in_order = 0;
    open_class(1, "{" THREE "," SIX_TABLES "}", 36);
    assert_even_tables(6);
    assert_done(say(teacher, "{'type':'start'}"));
    FOR_EACH_STUDENT (student) {
        in_turn += table_of(student) == (student - 1) % 6 + 1;
        in_order += seen_number(player[student], "seat") == (student - 1) / 6 + 1;
    }
    assert_in_range(in_turn, 0, 18);
    assert_in_range(in_order, 0, 18);
}

TEST(pseudonyms_do_not_follow_the_order_of_joining_and_outlast_a_shuffle)
{
    int pseudonyms[MOST_STUDENTS] = {0}, in_order = 0;
    open_class(1, "{'tables':['standard','standard']}", 20);
    play_round();
    FOR_EACH (person, stage->room->stored.people) {
        pseudonyms[person->id] = person->pseudonym;
        in_order += person->pseudonym == person->id;
        assert_in_range(person->pseudonym, 1, 20);
    }
    assert_in_range(in_order, 0, 5);
    shuffle();
    restart(0);
    come_back(teacher);
    play_round();
    FOR_EACH (person, stage->room->stored.people)
        assert_int_equal(person->pseudonym, pseudonyms[person->id]);
}

TEST(a_shuffle_seats_nobody_with_an_old_table_mate_where_that_can_be)
{
    static const struct {
        const char *request;
        int tables, students, rounds;
    } classes[] = {
        {"{" THREE "," SIX_TABLES "}", 6, 36, 3},
        {"{" THREE "," SIX_TABLES "}", 6, 23, 4},
        {"{'tables':['stakes','stakes','stakes']}", 3, 9, 4},
    };
    for (int i = 0; i < COUNT_OF(classes); i++) {
        open_class((uint64_t)i, classes[i].request, classes[i].students);
        for (int round = 1; round <= classes[i].rounds; round++, shuffle()) {
            assert_even_tables(classes[i].tables);
            assert_int_equal(play_round(), 0);
        }
        party_end(NULL);
    }
}

TEST(a_shuffle_keeps_as_few_old_table_mates_as_can_be_and_waits_for_the_round)
{
    open_class(1, "{'tables':['stakes','stakes','stakes']}", 18);
    play_round();
    shuffle();
    assert_int_equal(play_round(), 9); /* two from each old table at each new one */
    assert_done(say(teacher, "{'type':'start','table':1}"));
    assert_string_equal(say(teacher, "{'type':'shuffle'}"), "playing");
}

TEST(a_shuffle_can_keep_each_student_in_their_treatment)
{
    open_class(1, "{" THREE "," SIX_TABLES "}", 26);
    play_round();
    assert_done(say(teacher, "{'type':'shuffle','keep_treatments':true}"));
    assert_even_tables(6);
    assert_in_range(play_round(), 12, 18); /* of 44 old pairs: each new table draws on two old ones */
    FOR_EACH_STUDENT (student)
        assert_int_equal(times_met[student][treatment_of(student)], 2);
}

TEST(in_a_rotation_each_student_meets_each_treatment)
{
    static const struct {
        const char *tables;
        int students;
    } classes[] = {{SIX_TABLES, 36}, {SIX_TABLES, 31}, {"'tables':['Alpha','Beta','Gamma','Alpha']", 18}};
    for (int i = 0; i < 2 * COUNT_OF(classes); i++) {
        char request[512];
        snprintf(request, sizeof request, "{" THREE ",%s,'rotate':true}", classes[i / 2].tables);
        open_class((uint64_t)i, request, classes[i / 2].students);
        for (int round = 1; round <= TREATMENTS; round++) {
            assert_seen(teacher, "repeats", "0");
            assert_int_equal(seen_number(teacher, "unmet"), student_count);
            int old_pairs = play_round();
            /* Six come from the four tables that had another treatment. */
            if (i == 1 && round == 2)
                assert_int_equal(old_pairs, 6 * 2);
            if (i % 2)
                shuffle();
        }
        assert_all_met_each_once(student_count);
        assert_seen(teacher, "round", "3");
        assert_seen(teacher, "unmet", "0");
        party_end(NULL);
    }
}

TEST(a_rotation_outlasts_leavers_latecomers_and_a_restart)
{
    for (uint64_t seed = 0; seed < 4; seed++) {
        open_class(seed, "{" THREE "," SIX_TABLES ",'rotate':true}", 24);
        for (int round = 1; round <= TREATMENTS; round++) {
            play_round();
            if (round == 1) {
                restart(0);
                come_back(teacher);
                for (int late = 0; late < 3; late++)
                    arrive();
            }
            for (int student = 3 * round; student < 3 * round + 3 && round < TREATMENTS; student++) {
                assert_done(say(player[student], "{'type':'leave'}"));
                has_left[student] = true;
            }
            if (seed > 0)
                shuffle();
        }
        assert_all_met_each_once(24);
        FOR_EACH_STUDENT (student)
            for (int treatment = 0; treatment < TREATMENTS; treatment++)
                assert_in_range(times_met[student][treatment], 0, 1);
        party_end(NULL);
    }
}

TEST(the_teacher_is_told_when_a_move_would_make_a_student_repeat_a_treatment)
{
    open_class(1, "{" THREE ",'tables':['Alpha','Beta','Gamma'],'rotate':true}", 9);
    play_round();
    assert_done(say(teacher, "{'type':'assign','person':1,'table':%d}", (table_of(1) + 1) % 3 + 1));
    assert_seen(teacher, "repeats", "1");
    shuffle();
    assert_seen(teacher, "repeats", "0");
}

TEST(whoever_is_handed_a_seat_has_met_its_treatment)
{
    open_class(1, "{" THREE ",'tables':['Alpha'],'rotate':true}", 3);
    assert_done(say(teacher, "{'type':'start'}"));
    for (int student = 1; student <= 3; student++)
        assert_done(say(player[student], "{'type':'ready'}"));
    phone_hang_up(player[1]);
    has_left[1] = true;
    arrive();
    stage_wait(stage, MINUTES);
    assert_done(say(teacher, "{'type':'hand_over','person':1,'to':4}"));
    assert_done(say(teacher, "{'type':'end'}"));
    play_round();
    play_round();
    assert_seen(teacher, "unmet", "0");
}

TEST(only_the_teacher_learns_of_treatments_until_they_are_revealed)
{
    static const char *const secrets[] = {"Alpha", "Beta", "Gamma", "peaceful", "standard", "rotate"};
    open_class(1, "{" THREE ",'tables':['Alpha','Beta','Gamma'],'rotate':true}", 6);
    Phone *projector = spectator(), *screen = phone_make(stage);
    assert_done(say(screen, "{'type':'watch','table':1}"));
    play_round();
    shuffle();
    play_round();
    for (int i = 0; i < COUNT_OF(secrets); i++) {
        assert_lacks(heard(projector), secrets[i]);
        assert_lacks(heard(screen), secrets[i]);
        FOR_EACH_STUDENT (student)
            assert_lacks(heard(player[student]), secrets[i]);
    }
    assert_lacks(heard(projector), "returned");
    assert_done(say(teacher, "{'type':'reveal','on':true}"));
    assert_seen(projector, "tables.0.treatment", "Beta");
    assert_seen(projector, "tables.0.next_treatment", "Gamma");
    assert_done(say(teacher, "{'type':'reveal','on':false}"));
    assert_seen(projector, "tables.0.treatment", "");
}

TEST(from_three_tables_to_two_and_back_no_round_repeats_and_the_others_stay_seated)
{
    int before[MOST_STUDENTS] = {0};
    open_class(1, "{" THREE ",'tables':['Alpha','Beta','Gamma']}", 9);
    play_round();
    FOR_EACH_STUDENT (student)
        before[student] = table_of(student);
    assert_done(say(teacher, "{'type':'tables','tables':['Gamma','Gamma']}"));
    FOR_EACH_STUDENT (student)
        if (before[student] < 3) {
            assert_int_equal(table_of(student), before[student]);
            assert_seen(player[student], "view.over", "true");
        }
    assert_seen(teacher, "tables.0.treatment", "Alpha");
    assert_seen(teacher, "tables.0.preset", "peaceful");
    play_round();
    assert_done(say(teacher, "{'type':'tables','tables':['Alpha','Beta','Gamma']}"));
    assert_seen(teacher, "tables.2.phase", "lobby");
    assert_even_tables(3);
    play_round();
    assert_seen(teacher, "results.7.table", "3");
    assert_seen(teacher, "results.7.round", "3");
}

TEST(a_move_leaves_the_others_their_debrief)
{
    open_class(1, "{'tables':['standard','standard']}", 6);
    play_round();
    int from = table_of(1);
    assert_done(say(teacher, "{'type':'assign','person':1,'table':%d}", 3 - from));
    restart(0);
    for (int student = 2; student <= student_count; student++) {
        assert_seen(player[student], "view.over", "true");
        assert_int_not_equal(seen_number(player[student], "seat"), 0);
        assert_contains(seen(player[student], "room.people"), "P1");
    }
    assert_seen(player[1], "seat", "0");
}

TEST(a_false_start_uses_up_no_round_and_no_treatment)
{
    open_class(1, "{" THREE ",'tables':['Alpha'],'rotate':true}", 3);
    assert_done(say(teacher, "{'type':'start'}"));
    assert_done(say(teacher, "{'type':'end'}"));
    assert_seen(teacher, "round", "0");
    play_round();
    assert_seen(player[1], "room.round", "1");
    assert_int_equal(times_met[1][0], 1);
}

TEST(a_rehearsal_deals_in_no_student_and_leaves_no_talk_round_or_pseudonym_behind)
{
    open_class(1, "{" THREE ",'tables':['Beta'],'rotate':true}", 3);
    assert_done(say(teacher, "{'type':'rehearse'}"));
    assert_seen(teacher, "tables.0.phase", "playing");
    stage_wait(stage, 25 * MINUTES);
    assert_seen(teacher, "results.0.bots", "5");
    restart(0);
    come_back(teacher);
    arrive();
    FOR_EACH_STUDENT (student) {
        assert_lacks(heard(player[student]), "\"view\":{");
        assert_lacks(heard(player[student]), "\"reason\"");
        assert_lacks(heard(player[student]), "\"bot\"");
    }
    assert_done(say(teacher, "{'type':'rehearse'}"));
    play_round();
    assert_seen(player[1], "room.round", "1");
    assert_seen(player[1], "view.players", "4");
    assert_int_equal(times_met[1][1], 1);
    FOR_EACH (person, stage->room->stored.people)
        assert_in_range(person->pseudonym, 1, 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENE(a_treatment_has_any_options_over_those_for_all),
        SCENE(a_plan_that_is_wrong_is_refused_with_its_place_and_changes_nothing),
        SCENE(tables_and_seats_do_not_follow_the_order_of_joining),
        SCENE(pseudonyms_do_not_follow_the_order_of_joining_and_outlast_a_shuffle),
        SCENE(a_shuffle_seats_nobody_with_an_old_table_mate_where_that_can_be),
        SCENE(a_shuffle_keeps_as_few_old_table_mates_as_can_be_and_waits_for_the_round),
        SCENE(a_shuffle_can_keep_each_student_in_their_treatment),
        SCENE(in_a_rotation_each_student_meets_each_treatment),
        SCENE(a_rotation_outlasts_leavers_latecomers_and_a_restart),
        SCENE(the_teacher_is_told_when_a_move_would_make_a_student_repeat_a_treatment),
        SCENE(whoever_is_handed_a_seat_has_met_its_treatment),
        SCENE(only_the_teacher_learns_of_treatments_until_they_are_revealed),
        SCENE(from_three_tables_to_two_and_back_no_round_repeats_and_the_others_stay_seated),
        SCENE(a_move_leaves_the_others_their_debrief),
        SCENE(a_false_start_uses_up_no_round_and_no_treatment),
        SCENE(a_rehearsal_deals_in_no_student_and_leaves_no_talk_round_or_pseudonym_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
