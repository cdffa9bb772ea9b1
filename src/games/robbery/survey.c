/* What a class asks its students. The words are in words/questions.en.json. */
#include "games/robbery/survey.h"

#include "game/survey.h"
#include "games/robbery/rules/robbery.h"
#include "games/robbery/words/questions.h"

static const char *weapons_in_the_pile(const Setup *setup)
{
    bool guns = option_value(setup, "guns") > 0, knives = option_value(setup, "knives") > 0;
    return guns && knives ? "both" : guns ? "gun" : knives ? "knife" : "none";
}

static const char *a_secret_weapon_hits(const Setup *setup)
{
    return option_value(setup, "guns") + option_value(setup, "knives") > 0 ? "hits" : NULL;
}

static const char *all_must_agree(const Setup *setup)
{
    (void)setup;
    return "all";
}

static const char *payout(const Setup *setup)
{
    return PAYOUT_WORDS[option_value(setup, "payout")];
}

static const UsualQuestion QUESTIONS[] = {
    {QUESTION_CHECK_WEAPONS, SURVEY_BEFORE, SURVEY_CHECK, .right = weapons_in_the_pile},
    {QUESTION_CHECK_SECRET, SURVEY_BEFORE, SURVEY_CHECK, .right = a_secret_weapon_hits},
    {QUESTION_CHECK_DEAL, SURVEY_BEFORE, SURVEY_CHECK, .right = all_must_agree},
    {QUESTION_CHECK_PAYOUT, SURVEY_BEFORE, SURVEY_CHECK, .right = payout},
    {QUESTION_EXPECT_ATTACK, SURVEY_BEFORE, SURVEY_SCALE},
    {QUESTION_FEAR, SURVEY_AFTER, SURVEY_SCALE},
    {QUESTION_FAIRNESS, SURVEY_AFTER, SURVEY_SCALE},
    {QUESTION_WHY_ATTACK, SURVEY_AFTER, SURVEY_CHOICE, .only = "attacks"},
    {QUESTION_COMMENT, SURVEY_AFTER, SURVEY_TEXT},
    {0},
};

const GameSurvey ROBBERY_SURVEY = {QUESTIONS, (const char *const[]){QUESTION_GROUPS, NULL}};
