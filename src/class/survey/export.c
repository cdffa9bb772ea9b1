#include "class/survey/export.h"

#include "class/survey/forms.h"
#include "class/survey/questions.h"
#include "class/survey/tally.h"
#include "room/journal.h"

#include <math.h>
#include <stdio.h>

static void write_answer(CsvRow row, const SurveyQuestion *question, const SurveyAnswer *answer)
{
    const char *meaning = "A scale's point, from 1 to 5; a choice; or free text. Empty if it was skipped";
    if (question->kind == SURVEY_SCALE && row.mode == ROW_CELLS)
        column_number(row, "answer", meaning, answer->number ? (double)answer->number : NAN);
    else
        column_text(row, "answer", meaning,
                    answer->text ? answer->text : choice_key(question, answer->number));
    column_number(row, "correct", "For a check on the rules: 1 if the answer was right at this table, else 0",
                  answer->right && answer->number ? (double)answer_is_right(question, answer) : NAN);
    column_number(row, "skipped", "1 if the student chose not to answer, else 0", answer_is_skip(answer));
    column_number(row, "late",
                  "1 if a question for before the round was answered once play had begun, else 0",
                  answer->late);
}

/* "1 = Not at all; 5 = Very", or "fear = I was afraid; fun = To see" */
static void tell_choices(const SurveyQuestion *question, Text *out)
{
    FOR_EACH (choice, question->choices) {
        const char *joint = out->length ? "; " : "";
        if (question->kind == SURVEY_SCALE)
            text_addf(out, "%s%d = %s", joint, *joint ? SURVEY_SCALE_TOP : 1, choice.text);
        else if (question->is_usual)
            text_addf(out, "%s%s = %s", joint, choice.key, choice.text);
        else
            text_addf(out, "%s%s", joint, choice.text);
    }
}

static void write_row(CsvRow row, const Room *room, const SurveyForm *form, const SurveyQuestion *question,
                      const SurveyAnswer *answer)
{
    const SurveyPlace *place = answer_place(form, answer);
    char game[GAME_ID_SIZE] = "";
    if (form->game && place->serial == form->place.serial)
        game_id(room, form->game, game);
    char pseudonym[32];
    snprintf(pseudonym, sizeof pseudonym, "Student %d", form->pseudonym);
    Text choices = {0};
    tell_choices(question, &choices);
    column_number(row, "table", "The table's number", place->table);
    column_number(row, "round", "The round that the question came before or after", form->round);
    column_text(row, "treatment", "The name of that table's treatment", place->treatment);
    column_text(row, "game", "The game's id; empty until it has ended, and if it was stopped", game);
    column_number(row, "seat", "The student's seat; empty if they have not played at that table",
                  place->seat ? (double)place->seat : NAN);
    column_text(row, "pseudonym", "The same student in every file", pseudonym);
    column_text(row, "when", "Before or after the round", SURVEY_TIMES[question->when]);
    column_text(row, "question", "Its id. The teacher's own are q1, q2 and so on; an edit makes a new one",
                question->id);
    column_text(row, "kind", "Scale, choice, text, or check (on the rules)", SURVEY_KINDS[question->kind]);
    write_answer(row, question, answer);
    column_text(row, "wording", "The question; the game's own are given in English", question->text);
    column_text(row, "choices", "What a scale's ends or the choices said", choices.bytes);
    columns_end(row);
    text_free(&choices);
}

/* Forms are stored in the order in which students first answered, which could be matched to names. */
static int by_place(const void *one_form, const void *other_form)
{
    const SurveyForm *one = *(const SurveyForm *const *)one_form,
                     *other = *(const SurveyForm *const *)other_form;
    if (one->round != other->round)
        return one->round - other->round;
    if (one->place.table != other->place.table)
        return one->place.table - other->place.table;
    return one->place.seat != other->place.seat ? one->place.seat - other->place.seat
                                                : one->pseudonym - other->pseudonym;
}

void export_answers(Room *room, CsvRow row, bool free_text)
{
    const Survey *survey = &room->class->survey;
    if (row.mode != ROW_CELLS) {
        write_row(row, room, &(SurveyForm){0}, &(SurveyQuestion){.kind = SURVEY_TEXT}, &(SurveyAnswer){0});
        return;
    }
    forms_follow_all(room);
    SurveyForms sorted = {0};
    FOR_EACH (form, survey->forms)
        ARRAY_ADD(sorted, form);
    if (sorted.count > 0)
        qsort((void *)sorted.items, (size_t)sorted.count, sizeof(SurveyForm *), by_place);
    FOR_EACH (form, sorted)
        FOR_EACH (answer, form->answers) {
            const SurveyQuestion *question = question_with_id(survey, answer.question);
            if (question && (free_text || question->kind != SURVEY_TEXT))
                write_row(row, room, form, question, &answer);
        }
    ARRAY_CLEAR(sorted);
}
