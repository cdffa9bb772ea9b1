#include "class/survey/asking.h"

#include "base/json_out.h"
#include "class/survey/forms.h"
#include "class/survey/questions.h"
#include "class/survey/tally.h"

static int write_open_in(const Student *student, int form_number, int round, SurveyTime when, Text *out)
{
    int count = 0;
    FOR_EACH (question, student->room->class->survey.questions) {
        if (question.retired || question.when != when || !is_put_to(student, form_number, &question) ||
            answer_given(student, form_number, &question))
            continue;
        count++;
        if (!out)
            continue;
        out_object(out, NULL);
        out_int(out, "form", form_number);
        out_int(out, "round", round);
        codec_write_keys(SurveyQuestion_codec(), &question, out);
        out_object_end(out);
    }
    return count;
}

/* Counts them, and writes them unless `out` is NULL. Nothing is put to somebody who is in the thick of it. */
static int write_open(const Student *student, Text *out)
{
    const SurveyForm *played = student->played;
    if (student->stage == STUDENT_PLAYING)
        return 0;
    if (student->stage == STUDENT_OUT)
        return write_open_in(student, student->current_number, student_round(student), SURVEY_AFTER, out);
    int count = played ? write_open_in(student, played->number, played->round, SURVEY_AFTER, out) : 0;
    return count +
           write_open_in(student, student->current_number, student_round(student), SURVEY_BEFORE, out);
}

static const char *explanation_of(const Game *game, const SurveyQuestion *question, const char *right)
{
    const UsualChoice *choice = usual_question(game, question->id)->choices;
    while (strcmp(choice->key, right) != 0)
        choice++;
    return choice->explanation;
}

/* The same for the checks that were answered wrongly for the coming game. */
static int write_corrections(const Student *student, Text *out)
{
    int count = 0;
    if (!student->current || student->stage == STUDENT_IDLE)
        return 0;
    FOR_EACH (answer, student->current->answers) {
        const SurveyQuestion *question = question_with_id(&student->room->class->survey, answer.question);
        const char *right = question && answer.right ? right_choice(student, question) : NULL;
        if (!right || strcmp(right, answer.right) != 0 || answer_is_skip(&answer) ||
            answer_is_right(question, &answer))
            continue;
        count++;
        if (!out)
            continue;
        out_object(out, NULL);
        codec_write_keys(SurveyQuestion_codec(), question, out);
        out_string(out, "right", right);
        out_string(out, "explanation", explanation_of(student->table->plan.game, question, right));
        out_object_end(out);
    }
    return count;
}

static void write_unless_empty(const Student *student, const char *key,
                               int write_items(const Student *student, Text *out), Text *out)
{
    if (write_items(student, NULL) == 0)
        return;
    out_array(out, key);
    write_items(student, out);
    out_array_end(out);
}

void asking_write_open(const Room *room, const Person *person, Text *out)
{
    if (room->class->survey.questions.count == 0)
        return;
    Student student = student_of(room, person);
    write_unless_empty(&student, "questions", write_open, out);
    write_unless_empty(&student, "corrections", write_corrections, out);
}

typedef enum { CHECK_NOT_ASKED, CHECK_ALL_RIGHT, CHECK_MISTAKEN, CHECK_NOT_DONE } CheckOutcome;

static CheckOutcome check_outcome(const Student *student)
{
    CheckOutcome worst = CHECK_NOT_ASKED;
    if (student->stage == STUDENT_IDLE)
        return worst;
    FOR_EACH (question, student->room->class->survey.questions) {
        if (question.retired || !right_choice(student, &question))
            continue;
        const SurveyAnswer *answer = answer_given(student, student->current_number, &question);
        CheckOutcome outcome = !answer || answer_is_skip(answer)    ? CHECK_NOT_DONE
                               : answer_is_right(&question, answer) ? CHECK_ALL_RIGHT
                                                                    : CHECK_MISTAKEN;
        worst = outcome > worst ? outcome : worst;
    }
    return worst;
}

void asking_write_progress(const Room *room, Text *out)
{
    int outcomes[CHECK_NOT_DONE + 1] = {0}, answering = 0;
    if (room->class->survey.questions.count == 0)
        return;
    FOR_EACH (person, room->stored.people) {
        if (person->level || person->gone || (person->observer && !person->seat))
            continue;
        Student student = student_of(room, person);
        outcomes[check_outcome(&student)]++;
        answering += write_open(&student, NULL) > 0;
    }
    int done = outcomes[CHECK_ALL_RIGHT] + outcomes[CHECK_MISTAKEN];
    out_object(out, "survey");
    out_int(out, "answering", answering);
    out_int(out, "check_asked", done + outcomes[CHECK_NOT_DONE]);
    out_int(out, "check_done", done);
    out_int(out, "check_right", outcomes[CHECK_ALL_RIGHT]);
    out_object_end(out);
}
