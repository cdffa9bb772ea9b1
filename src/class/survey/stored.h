/* What is stored of a class's questions and answers. See room/codec.h. */
#pragma once

#include "game/survey.h"
#include "room/values.h"

enum { SURVEY_SCALE_TOP = 5, SURVEY_MOST_CHOICES = 8 };

CODEC_OF(SurveyTime, CODEC_CHOICE, .words = SURVEY_TIMES)
CODEC_OF(SurveyKind, CODEC_CHOICE, .words = SURVEY_KINDS)

#define SURVEY_CHOICE_FIELDS(FIELD)                                                                          \
    FIELD(String, key, "key", REQUIRED) /* the teacher's own choices are their own keys */                   \
    FIELD(String, text, "text", REQUIRED)
STORED_STRUCT(SurveyChoice, SURVEY_CHOICE_FIELDS)
STORED_ARRAY(SurveyChoices, SurveyChoice)

/* Clients are sent it just as it is stored. It never changes: to edit a question is to make another. */
#define SURVEY_QUESTION_FIELDS(FIELD)                                                                        \
    FIELD(String, id, "id", REQUIRED)                                                                        \
    FIELD(SurveyTime, when, "when", REQUIRED)                                                                \
    FIELD(SurveyKind, kind, "kind", REQUIRED)                                                                \
    FIELD(String, text, "text", REQUIRED)                                                                    \
    FIELD(SurveyChoices, choices, "choices", IF_SET) /* a scale may have its two ends */                     \
    FIELD(String, only, "only", IF_SET)              /* one of the game's groups */                          \
    FIELD(bool, is_usual, "usual", IF_SET)           /* the game's own, which clients translate */           \
    FIELD(bool, retired, "retired", IF_SET)          /* no longer asked, and kept for its answers */
STORED_STRUCT(SurveyQuestion, SURVEY_QUESTION_FIELDS)
STORED_ARRAY(SurveyQuestions, SurveyQuestion)

/* The table at which something is answered. */
#define SURVEY_PLACE_FIELDS(FIELD)                                                                           \
    FIELD(Count, table, "table", IF_SET)                                                                     \
    FIELD(String, treatment, "treatment", IF_SET)                                                            \
    FIELD(Seat, seat, "seat", IF_SET) /* these two are 0 until the game has begun */                         \
    FIELD(Count, serial, "serial", IF_SET)
STORED_STRUCT(SurveyPlace, SURVEY_PLACE_FIELDS)

/* With neither a number nor a text, the question was skipped. */
#define SURVEY_ANSWER_FIELDS(FIELD)                                                                          \
    FIELD(String, question, "question", REQUIRED)                                                            \
    FIELD(Count, number, "number", IF_SET) /* a point of a scale, or the place of a choice, from 1 */        \
    FIELD(String, text, "text", IF_SET)                                                                      \
    FIELD(bool, late, "late", IF_SET)       /* meant for before the round, and given once it was on */       \
    FIELD(String, right, "right", IF_SET)   /* of a check: the key of the choice that was right */           \
    FIELD(SurveyPlace, place, NULL, IF_SET) /* of a check: the last where that choice was right */
STORED_STRUCT(SurveyAnswer, SURVEY_ANSWER_FIELDS)
STORED_ARRAY(SurveyAnswers, SurveyAnswer)

STORED_ARRAY(Strings, String)

/* One student's answers before and after one game. Until that game has been played, the form follows its
 * student through shuffles, changes of treatment and false starts. */
#define SURVEY_FORM_FIELDS(FIELD)                                                                            \
    FIELD(Count, person, "person", REQUIRED)                                                                 \
    FIELD(Count, number, "number", REQUIRED) /* 1 for this student's first */                                \
    FIELD(Count, pseudonym, "pseudonym", IF_SET)                                                             \
    FIELD(Count, round, "round", REQUIRED)                                                                   \
    FIELD(SurveyPlace, place, NULL, ALWAYS)                                                                  \
    FIELD(bool, played, "played", IF_SET)                                                                    \
    FIELD(Count, game, "game", IF_SET)       /* the number under which it is kept; 0 if it was dropped */    \
    FIELD(Strings, groups, "groups", IF_SET) /* that the seat was in when the game ended */                  \
    FIELD(SurveyAnswers, answers, "answers", IF_SET)
STORED_STRUCT(SurveyForm, SURVEY_FORM_FIELDS)
STORED_BOXES(SurveyForms, SurveyForm)

#define SURVEY_FIELDS(FIELD)                                                                                 \
    FIELD(SurveyQuestions, questions, "questions", IF_SET)                                                   \
    FIELD(Count, questions_made, "questions_made", IF_SET)                                                   \
    FIELD(SurveyForms, forms, "forms", IF_SET)
STORED_STRUCT(Survey, SURVEY_FIELDS)
