/* Students answer at random moments of a lesson in which anything may happen. Each answer says who gave it
 * and about which game, so the export can be held against what the phones saw. */
#include "base/memory.h"
#include "support/party.h"

#include <stdio.h>
#include <string.h>

enum { STUDENTS = 7, EVENTS = 250, RUNS = 6, WORDS_SIZE = 64 };
enum { TABLE, ROUND, TREATMENT, GAME, SEAT_NUMBER, PSEUDONYM, WHEN, QUESTION, KIND, ANSWER, COLUMNS_READ };

static Rng rng;
static Phone *teacher;
static char last_game[STUDENTS + 1][WORDS_SIZE];
static int answers_given;

static void note_games(void)
{
    for (int i = 1; i <= STUDENTS; i++)
        if (seen_number(player[i], "seat") && strcmp(seen(player[i], "view.phase"), "talks") == 0)
            snprintf(last_game[i], WORDS_SIZE, "table %s round %s seat %s", seen(player[i], "room.table"),
                     seen(player[i], "room.round"), seen(player[i], "seat"));
}

static void answer(int student)
{
    Phone *phone = player[student];
    if (!*seen(phone, "questions.0"))
        return;
    bool is_after = strcmp(seen(phone, "questions.0.when"), "after") == 0;
    assert_done(say(phone, "{'type':'answer','form':%s,'question':'%s','value':'P%d %s'}",
                    seen(phone, "questions.0.form"), seen(phone, "questions.0.id"), student,
                    is_after ? last_game[student] : "waits"));
    answers_given++;
}

static void get_ready(int student)
{
    for (int i = student % 3 + 1; i <= STUDENTS; i++)
        say(player[i], "{'type':'ready'}");
    note_games();
}

static void shoot(int student)
{
    play(player[student], "shoot %d", 1 + rng_below(&rng, 3));
}

static void teach(int student)
{
    static const char *const messages[] = {
        "'start'",
        "'start'",
        "'start','table':1",
        "'end'",
        "'end'",
        "'shuffle'",
        "'end','table':2",
        "'assign','table':1",
        "'rehearse'",
        "'export','what':'answers'",
        "'tables','tables':['stakes','peaceful']",
        "'assign','table':2",
        "'tables','tables':['peaceful','stakes','stakes']",
    };
    const char *message = messages[rng_below(&rng, COUNT_OF(messages))];
    say(teacher, "{'type':%s,'person':%d}", message, student);
}

static void crash(int student)
{
    const char *open = seen(player[student], "questions");
    restart(SECONDS);
    come_back(teacher);
    assert_seen(player[student], "questions", open);
}

/* The caller frees it. */
static char *exported(const char *what)
{
    text_truncate(&teacher->heard, 0);
    assert_done(say(teacher, "{'type':'export','what':'%s','text':true}", what));
    json_t *message =
        json_loads(strstr(heard(teacher), "{\"type\":\"export\""), JSON_DISABLE_EOF_CHECK, NULL);
    char *csv = copy_string(json_string_value(json_object_get(message, "csv")));
    json_decref(message);
    return csv;
}

/* Cuts the row up. */
static void read_cells(char *row, const char *cells[COLUMNS_READ])
{
    for (int column = 0; column < COLUMNS_READ; column++) {
        cells[column] = row;
        row += strcspn(row, ",");
        *row++ = '\0';
    }
}

static bool has_seat(const char *seats, const char *const *cells)
{
    char start[WORDS_SIZE], student[WORDS_SIZE];
    snprintf(start, sizeof start, "\n%s,%s,", cells[TABLE], cells[ROUND]);
    snprintf(student, sizeof student, ",%s,%s,", cells[SEAT_NUMBER], cells[PSEUDONYM]);
    for (const char *row = strstr(seats, start); row; row = strstr(row + 1, start))
        if (strstr(row, student) && strstr(row, student) < strchr(row + 1, '\n'))
            return true;
    return false;
}

/* Returns how many answers belong to a finished game. */
static int check_export(void)
{
    char *answers = exported("answers"), *seats = exported("seats"), *rest = NULL, words[WORDS_SIZE];
    const char *pseudonyms[STUDENTS + 1] = {0}, *cells[COLUMNS_READ];
    Text keys = {0};
    int rows = 0, joined = 0;
    for (char *row = strtok_r(strchr(answers, '\n'), "\n", &rest); row; row = strtok_r(NULL, "\n", &rest)) {
        read_cells(row, cells);
        int student = cells[ANSWER][1] - '0';
        pseudonyms[student] = pseudonyms[student] ? pseudonyms[student] : cells[PSEUDONYM];
        assert_string_equal(cells[PSEUDONYM], pseudonyms[student]);
        snprintf(words, sizeof words, "[%s %s %s]", cells[PSEUDONYM], cells[ROUND], cells[QUESTION]);
        assert_lacks(text_string(&keys), words);
        text_add(&keys, words);
        snprintf(words, sizeof words, "P%d table %s round %s seat %s", student, cells[TABLE], cells[ROUND],
                 cells[SEAT_NUMBER]);
        if (strcmp(cells[WHEN], "after") == 0)
            assert_string_equal(cells[ANSWER], words);
        assert_true(!*cells[GAME] || has_seat(seats, cells));
        joined += *cells[GAME] != '\0';
        rows++;
    }
    assert_int_equal(rows, answers_given);
    text_free(&keys);
    free(answers);
    free(seats);
    return joined;
}

TEST(each_answer_is_exported_once_with_the_game_that_its_student_played)
{
    static void (*const events[])(int) = {answer, answer, answer, answer, answer, get_ready,
                                          shoot,  teach,  teach,  teach,  crash};
    int joined = 0;
    for (int seed = 1; seed <= RUNS; seed++) {
        rng = rng_seeded((uint64_t)seed, 1);
        stage = stage_make((uint64_t)seed);
        answers_given = 0;
        gather("{'tables':['stakes','peaceful'],'rotate':true,'options':{'guns':8,'slips':8},"
               "'questions':['comment',{'when':'before','kind':'text','text':'Well?'}]}",
               STUDENTS);
        teacher = phone_make(stage);
        assert_done(say(teacher, "{'type':'join','token':'%s'}", stage->teacher_token));
        for (int i = 0; i < EVENTS; i++) {
            void (*event)(int) = events[rng_below(&rng, COUNT_OF(events))];
            event(1 + rng_below(&rng, STUDENTS));
        }
        joined += check_export();
        party_end(NULL);
    }
    assert_true(joined > 10 * RUNS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENE(each_answer_is_exported_once_with_the_game_that_its_student_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
