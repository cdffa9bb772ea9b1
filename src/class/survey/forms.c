#include "class/survey/forms.h"

#include "class/pseudonyms.h"
#include "class/rounds.h"
#include "class/survey/questions.h"
#include "class/survey/tally.h"
#include "room/people.h"
#include "room/table.h"

static bool is_in_game(const Table *table, const Person *person)
{
    return person->seat && table_is_playing(table);
}

static StudentStage stage_of(const Table *table, const Person *person)
{
    if (!is_in_game(table, person))
        return !person->seat && person_will_play(person, table) ? STUDENT_WAITING : STUDENT_IDLE;
    if (table_out(table) & SEAT(person->seat))
        return STUDENT_OUT;
    return is_false_start(table) ? STUDENT_WAITING : STUDENT_PLAYING;
}

Student student_of(const Room *room, const Person *person)
{
    const Table *table = table_numbered(room, person->table);
    const SurveyForms *forms = &room->class->survey.forms;
    Student student = {room, person, table, stage_of(table, person)};
    for (int at = forms->count - 1; at >= 0 && !student.played; at--)
        if (forms->items[at]->person == person->id)
            *(forms->items[at]->played ? &student.played : &student.current) = forms->items[at];
    student.current_number = student.played ? student.played->number + 1 : 1;
    return student;
}

SurveyForm *form_numbered(const Survey *survey, int person, int number)
{
    for (int at = survey->forms.count - 1; at >= 0; at--)
        if (survey->forms.items[at]->person == person && survey->forms.items[at]->number == number)
            return survey->forms.items[at];
    return NULL;
}

SurveyForm *student_form(const Student *student, int number)
{
    if (number == student->current_number)
        return student->current;
    return form_numbered(&student->room->class->survey, student->person->id, number);
}

int student_round(const Student *student)
{
    return is_in_game(student->table, student->person) ? student->table->round
                                                       : rounds_next(student->room, student->table);
}

const char *right_choice(const Student *student, const SurveyQuestion *question)
{
    const Table *table = student->table;
    const UsualQuestion *usual = question->is_usual ? usual_question(table->plan.game, question->id) : NULL;
    const json_t *options =
        is_in_game(table, student->person) ? table->treatment.options : table->plan.options;
    return usual && usual->right ? usual->right(&(Setup){table->plan.game, .options = options}) : NULL;
}

static bool is_still_right(const Student *student, const SurveyAnswer *answer)
{
    const SurveyQuestion *question = question_with_id(&student->room->class->survey, answer->question);
    const char *right = question && answer->right ? right_choice(student, question) : NULL;
    return right && strcmp(right, answer->right) == 0;
}

static void take_place(const Student *student, SurveyPlace *place)
{
    const Table *table = student->table;
    codec_free(SurveyPlace_codec(), place);
    *place = is_in_game(table, student->person)
                 ? (SurveyPlace){table->live.number, copy_string(table->treatment.name),
                                 student->person->seat, table->serial}
                 : (SurveyPlace){table->live.number, copy_string(table->next_treatment)};
}

SurveyForm *form_follow(Student *student)
{
    if (!student->current) {
        student->current = allocate(sizeof *student->current);
        *student->current = (SurveyForm){student->person->id, student->current_number};
        ARRAY_ADD(student->room->class->survey.forms, student->current);
    }
    SurveyForm *form = student->current;
    form->pseudonym = student->person->pseudonym;
    form->round = student_round(student);
    take_place(student, &form->place);
    for (int i = 0; i < form->answers.count; i++)
        if (is_still_right(student, &form->answers.items[i]))
            take_place(student, &form->answers.items[i].place);
    return form;
}

static bool is_in_group(const Student *student, const char *group)
{
    return match_measure(&student->table->match, student->person->seat, group) > 0;
}

static bool was_in_group(const SurveyForm *form, const char *group)
{
    FOR_EACH (each, form->groups)
        if (strcmp(each, group) == 0)
            return true;
    return false;
}

bool is_put_to(const Student *student, int form_number, const SurveyQuestion *question)
{
    if (form_number != student->current_number) {
        const SurveyForm *form = student_form(student, form_number);
        return form && question->kind != SURVEY_CHECK &&
               (!question->only || was_in_group(form, question->only));
    }
    if (question->when == SURVEY_AFTER)
        return student->stage == STUDENT_OUT && (!question->only || is_in_group(student, question->only));
    return student->stage != STUDENT_IDLE &&
           (question->kind != SURVEY_CHECK || right_choice(student, question));
}

static const SurveyAnswer *answer_in(const Student *student, const SurveyForm *form,
                                     const SurveyQuestion *question)
{
    for (int i = 0; form && i < form->answers.count; i++) {
        const SurveyAnswer *answer = &form->answers.items[i];
        if (strcmp(answer->question, question->id) == 0 &&
            (question->kind != SURVEY_CHECK || is_still_right(student, answer)))
            return answer;
    }
    return NULL;
}

const SurveyAnswer *answer_given(const Student *student, int form_number, const SurveyQuestion *question)
{
    const SurveyAnswer *answer = answer_in(student, student_form(student, form_number), question);
    if (answer || question->kind != SURVEY_CHECK)
        return answer;
    FOR_EACH (form, student->room->class->survey.forms) {
        answer = form->person == student->person->id ? answer_in(student, form, question) : NULL;
        if (answer && !answer_is_skip(answer))
            return answer;
    }
    return NULL;
}

void forms_close(Room *room, const Table *table, int game_number)
{
    const GameSurvey *offered = table->match.game->survey;
    if (room->class->survey.questions.count == 0 || is_false_start(table))
        return;
    FOR_EACH_SEAT (seat, seats_all(table->match.players)) {
        if (table->live.seated[seat]->level)
            continue;
        pseudonym_of(room, table->live.seated[seat]);
        Student student = student_of(room, table->live.seated[seat]);
        SurveyForm *form = form_follow(&student);
        form->played = true;
        form->game = game_number;
        for (int i = 0; offered && offered->groups[i]; i++)
            if (is_in_group(&student, offered->groups[i]))
                ARRAY_ADD(form->groups, copy_string(offered->groups[i]));
    }
}

static void follow_by_pseudonym(Room *room, Person *person)
{
    Student student = student_of(room, person);
    if (!student.current)
        return;
    pseudonym_of(room, person);
    form_follow(&student);
}

void forms_follow_all(Room *room)
{
    FOR_EACH (person, room->stored.people)
        follow_by_pseudonym(room, person);
}

void forms_leave(Room *room, Person *person)
{
    follow_by_pseudonym(room, person);
    FOR_EACH (form, room->class->survey.forms)
        for (int at = form->answers.count - 1; person->removed && form->person == person->id && at >= 0; at--)
            if (form->answers.items[at].text) {
                codec_free(SurveyAnswer_codec(), &form->answers.items[at]);
                ARRAY_REMOVE(form->answers, at);
            }
}
