#include "class/survey/tally.h"

#include "class/survey/questions.h"

/* With two, each could work out the other's. */
enum { LEAST_SHOWN = 3 };

bool answer_is_skip(const SurveyAnswer *answer)
{
    return !answer->number && !answer->text;
}

bool answer_is_right(const SurveyQuestion *question, const SurveyAnswer *answer)
{
    return answer->right && answer->number == choice_number(question, answer->right);
}

const SurveyPlace *answer_place(const SurveyForm *form, const SurveyAnswer *answer)
{
    return answer->right ? &answer->place : &form->place;
}

void survey_tally_add(SurveyTally *tally, const Survey *survey, const SurveyQuestion *question, int serial)
{
    FOR_EACH (form, survey->forms) {
        if (!form->played || form->place.serial != serial)
            continue;
        FOR_EACH (answer, form->answers) {
            if (answer.number < 1 || answer.number > SURVEY_MOST_CHOICES ||
                strcmp(answer.question, question->id) != 0 || answer_place(form, &answer)->serial != serial)
                continue;
            tally->answered++;
            tally->counts[question->kind == SURVEY_CHECK ? answer_is_right(question, &answer)
                                                         : answer.number - 1]++;
        }
    }
}

bool survey_tally_may_show(const SurveyTally *tally)
{
    return tally->answered >= LEAST_SHOWN;
}

int survey_answer_count(const Survey *survey)
{
    int count = 0;
    FOR_EACH (form, survey->forms)
        count += form->answers.count;
    return count;
}
