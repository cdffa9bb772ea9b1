/* Answers in sum, for the plots. Free text is never summed up. */
#pragma once

#include "class/survey/stored.h"

typedef struct {
    int answered;
    int counts[SURVEY_MOST_CHOICES]; /* for each point of a scale or each choice; a check's wrong, then right
                                      */
} SurveyTally;

/* Adds the answers that were given about the game with this serial number. Skips don't count. */
void survey_tally_add(SurveyTally *tally, const Survey *survey, const SurveyQuestion *question, int serial);
/* False for so few answers that they would be known as somebody's own. */
bool survey_tally_may_show(const SurveyTally *tally);

/* Of all answers and skips. */
int survey_answer_count(const Survey *survey);
bool answer_is_skip(const SurveyAnswer *answer);
/* For a check. */
bool answer_is_right(const SurveyQuestion *question, const SurveyAnswer *answer);
/* Where the answer counts. That is its form's place, unless it is to a check on another table's rules. */
const SurveyPlace *answer_place(const SurveyForm *form, const SurveyAnswer *answer);
