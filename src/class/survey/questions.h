/* The questions of a class's plan: the game's own by their names, and the teacher's. */
#pragma once

#include "class/survey/stored.h"

/* Into a zeroed `wanted`; it changes nothing else. After a failure there is nothing to free. */
bool questions_read(const Survey *survey, const Game *game, const json_t *list, SurveyQuestions *wanted,
                    Error *error);
/* Takes such a list over. Questions that it lacks are retired. */
void questions_adopt(Survey *survey, SurveyQuestions *wanted);
/* Adds "questions", in the form that questions_read takes. */
void questions_write(const Survey *survey, Text *out);

/* These give NULL if there is none. */
const SurveyQuestion *question_with_id(const Survey *survey, const char *id);
const UsualQuestion *usual_question(const Game *game, const char *id);

/* The place of a choice, from 1; or 0. */
int choice_number(const SurveyQuestion *question, const char *key);
/* NULL for a number that is no choice's. */
const char *choice_key(const SurveyQuestion *question, int number);
