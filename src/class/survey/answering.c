#include "class/survey/answering.h"

#include "base/json_in.h"
#include "base/unicode.h"
#include "class/survey/forms.h"
#include "class/survey/questions.h"
#include "room/journal.h"

enum {
    TEXT_MOST_CHARACTERS = 300,
    /* All of a class is written out again and again, so it has to stay small. */
    CLASS_MOST_ANSWERS = 30000,
    CLASS_MOST_TEXT_BYTES = 1 << 20,
};

static bool read_value(const SurveyQuestion *question, const json_t *json, SurveyAnswer *answer, Error *error)
{
    const char *text = NULL;
    if (!json_object_get(json, "value"))
        return in_require(json, "value", error);
    if (json_is_null(json_object_get(json, "value")))
        return true;
    if (question->kind == SURVEY_SCALE)
        return in_int(json, "value", 1, SURVEY_SCALE_TOP, &answer->number, error);
    if (!in_string(json, "value", &text, error))
        return false;
    if (question->kind != SURVEY_TEXT) {
        answer->number = choice_number(question, text);
        return answer->number || fail(error, "bad_value", "\"value\" must be the key of one of the choices");
    }
    if (!unicode_check(text, "an answer", TEXT_MOST_CHARACTERS, error))
        return false;
    if (unicode_is_blank(text))
        return fail(error, "blank", "an answer can't be blank: null skips the question");
    answer->text = copy_string(text);
    return true;
}

static bool check_same(const SurveyAnswer *given, const SurveyAnswer *again, Error *error)
{
    return (given->number == again->number &&
            strcmp(given->text ? given->text : "", again->text ? again->text : "") == 0) ||
           fail(error, "answered", "you have answered that already, and the first answer counts");
}

static bool check_space(const Survey *survey, const SurveyAnswer *more, Error *error)
{
    size_t bytes = more->text ? strlen(more->text) : 0;
    int count = 0;
    FOR_EACH (form, survey->forms)
        FOR_EACH (answer, form->answers) {
            count++;
            bytes += more->text && answer.text ? strlen(answer.text) : 0;
        }
    return (count < CLASS_MOST_ANSWERS && bytes <= CLASS_MOST_TEXT_BYTES) ||
           fail(error, "class_full", "a class keeps at most %d answers, with 1 MB of text",
                CLASS_MOST_ANSWERS);
}

static void keep(Room *room, Student *student, int form_number, const SurveyQuestion *question,
                 SurveyAnswer answer)
{
    bool is_current = form_number == student->current_number;
    SurveyForm *form = is_current ? form_follow(student) : student_form(student, form_number);
    answer.question = copy_string(question->id);
    answer.late = question->when == SURVEY_BEFORE && (!is_current || student->stage != STUDENT_WAITING);
    answer.right = question->kind == SURVEY_CHECK ? copy_string(right_choice(student, question)) : NULL;
    ARRAY_ADD(form->answers, answer);
    if (answer.right)
        form_follow(student);
    journal_class(room, SurveyForm_codec(), form);
}

bool on_answer(Message *message, Error *error)
{
    Room *room = message->room;
    const json_t *json = message->json;
    const char *id = NULL;
    int form_number = 0;
    if (!room->class)
        return fail(error, "not_a_class", "this room is not a class");
    if (!in_require(json, "form", error) || !in_int(json, "form", 1, INT_MAX, &form_number, error) ||
        !in_require(json, "question", error) || !in_string(json, "question", &id, error))
        return false;
    Student student = student_of(room, message->person);
    const SurveyQuestion *question = question_with_id(&room->class->survey, id);
    if (!question || !is_put_to(&student, form_number, question))
        return fail(error, "not_asked", "that question is not put to you in form %d", form_number);
    SurveyAnswer answer = {0};
    if (!read_value(question, json, &answer, error))
        return false;
    const SurveyAnswer *given = answer_given(&student, form_number, question);
    bool fits = given ? check_same(given, &answer, error) : check_space(&room->class->survey, &answer, error);
    if (given || !fits) {
        free(answer.text);
        return fits;
    }
    keep(room, &student, form_number, question, answer);
    message->table->live.changed = true;
    return true;
}

bool answering_restore(Room *room, const json_t *entry, Error *error)
{
    Survey *survey = &room->class->survey;
    SurveyForm read = {0};
    if (!codec_read(SurveyForm_codec(), &read, entry, "class", &(CodecReader){.error = error})) {
        codec_free(SurveyForm_codec(), &read);
        return false;
    }
    SurveyForm *form = form_numbered(survey, read.person, read.number);
    if (!form) {
        form = allocate(sizeof *form);
        ARRAY_ADD(survey->forms, form);
    }
    codec_free(SurveyForm_codec(), form);
    *form = read;
    return true;
}
