/* The questions that a game offers to a class: on how it felt to play, and checks on its rules. */
#pragma once

#include "game/option.h"

typedef enum { SURVEY_BEFORE, SURVEY_AFTER } SurveyTime;
static const char *const SURVEY_TIMES[] = {"before", "after", NULL};

/* A check is a choice with a right answer. */
typedef enum { SURVEY_SCALE, SURVEY_CHOICE, SURVEY_TEXT, SURVEY_CHECK } SurveyKind;
static const char *const SURVEY_KINDS[] = {"scale", "choice", "text", "check", NULL};

typedef struct {
    const char *key, *text;
    const char *explanation; /* of a check's choice that can be the right one */
} UsualChoice;

typedef struct {
    const char *id, *text;
    const UsualChoice *choices; /* ends in {0}; a scale has its two ends */
    SurveyTime when;
    SurveyKind kind;
    const char *only; /* one of the `groups`, or NULL for everybody */
    /* Of a check: the key of the choice that is right with these options, or NULL if it is not to be asked.
     */
    const char *(*right)(const Setup *setup);
} UsualQuestion;

struct GameSurvey {
    const UsualQuestion *questions; /* ends in {0} */
    /* Measures of a seat. A question can be put to only those seats for which one is above 0. The whole table
     * must have seen who those are, or the question would give a secret away. Ends in NULL. */
    const char *const *groups;
};
