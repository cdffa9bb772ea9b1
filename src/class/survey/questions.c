#include "class/survey/questions.h"

#include "base/json_in.h"
#include "base/json_out.h"
#include "base/unicode.h"
#include "base/words.h"

enum {
    MOST_ASKED = 20,
    MOST_KEPT = 100,
    QUESTION_MOST_CHARACTERS = 200,
    CHOICE_MOST_CHARACTERS = 80,
    MOST_USUAL = 32,
};

const SurveyQuestion *question_with_id(const Survey *survey, const char *id)
{
    for (int i = 0; i < survey->questions.count; i++)
        if (strcmp(survey->questions.items[i].id, id) == 0)
            return &survey->questions.items[i];
    return NULL;
}

const UsualQuestion *usual_question(const Game *game, const char *id)
{
    for (const UsualQuestion *usual = game->survey ? game->survey->questions : NULL; usual && usual->id;
         usual++)
        if (strcmp(usual->id, id) == 0)
            return usual;
    return NULL;
}

int choice_number(const SurveyQuestion *question, const char *key)
{
    for (int i = 0; i < question->choices.count; i++)
        if (strcmp(question->choices.items[i].key, key) == 0)
            return i + 1;
    return 0;
}

const char *choice_key(const SurveyQuestion *question, int number)
{
    return number >= 1 && number <= question->choices.count ? question->choices.items[number - 1].key : NULL;
}

static void add_choice(SurveyQuestion *question, const char *key, const char *text)
{
    ARRAY_ADD(question->choices, ((SurveyChoice){copy_string(key), copy_string(text)}));
}

static bool read_usual(const Game *game, const char *id, SurveyQuestion *question, Error *error)
{
    const UsualQuestion *usual = usual_question(game, id);
    if (!usual) {
        const char *ids[MOST_USUAL + 1] = {0};
        for (int i = 0; game->survey && i < MOST_USUAL && game->survey->questions[i].id; i++)
            ids[i] = game->survey->questions[i].id;
        return fail_unknown(error, "bad_value", "question", id, ids);
    }
    *question = (SurveyQuestion){copy_string(id),
                                 usual->when,
                                 usual->kind,
                                 copy_string(usual->text),
                                 .only = usual->only ? copy_string(usual->only) : NULL,
                                 .is_usual = true};
    for (const UsualChoice *choice = usual->choices; choice->key; choice++)
        add_choice(question, choice->key, choice->text);
    return true;
}

static bool check_words(const char *words, const char *what, int most, Error *error)
{
    if (!words)
        return fail(error, "bad_value", "%s must be a string", what);
    return unicode_check(words, what, most, error) &&
           (!unicode_is_blank(words) || fail(error, "blank", "%s can't be blank", what));
}

static bool read_choices(const json_t *choices, SurveyQuestion *question, Error *error)
{
    size_t count = json_array_size(choices);
    if (question->kind == SURVEY_TEXT && choices)
        return fail(error, "bad_value", "free text has no \"choices\"");
    if (question->kind == SURVEY_SCALE && choices && count != 2)
        return fail(error, "bad_value", "a scale's \"choices\" must be the words at its two ends");
    if (question->kind == SURVEY_CHOICE && (count < 2 || count > SURVEY_MOST_CHOICES))
        return fail(error, "bad_value", "\"choices\" must be a list of 2 to %d", SURVEY_MOST_CHOICES);
    for (size_t i = 0; i < count; i++) {
        const char *text = json_string_value(json_array_get(choices, i));
        if (!check_words(text, "a choice", CHOICE_MOST_CHARACTERS, error))
            return false;
        if (choice_number(question, text))
            return fail(error, "bad_value", "\"choices\" has \"%s\" twice", text);
        add_choice(question, text, text);
    }
    return true;
}

static bool read_group(const Game *game, const json_t *json, SurveyQuestion *question, Error *error)
{
    int group = 0;
    if (!json_object_get(json, "only"))
        return true;
    if (question->when != SURVEY_AFTER || !game->survey)
        return fail(error, "bad_value", "\"only\" is for a question after a round of a game that has groups");
    if (!in_choice(json, "only", game->survey->groups, &group, error))
        return false;
    question->only = copy_string(game->survey->groups[group]);
    return true;
}

static bool read_own(const Game *game, const json_t *json, SurveyQuestion *question, Error *error)
{
    static const char *const keys[] = {"when", "kind", "text", "choices", "only", NULL};
    const char *const kinds[] = {SURVEY_KINDS[SURVEY_SCALE], SURVEY_KINDS[SURVEY_CHOICE],
                                 SURVEY_KINDS[SURVEY_TEXT], NULL};
    const char *text = json_string_value(json_object_get(json, "text"));
    int when = SURVEY_AFTER, kind = SURVEY_TEXT;
    if (!json_is_object(json))
        return fail(error, "bad_value", "it must be an object, or the name of one of the game's questions");
    if (!in_only(json, "key", keys, error) || !in_choice(json, "when", SURVEY_TIMES, &when, error) ||
        !in_require(json, "kind", error) || !in_choice(json, "kind", kinds, &kind, error) ||
        !check_words(text, "its text", QUESTION_MOST_CHARACTERS, error))
        return false;
    *question = (SurveyQuestion){.when = when, .kind = kind, .text = copy_string(text)};
    return read_choices(json_object_get(json, "choices"), question, error) &&
           read_group(game, json, question, error);
}

static void write_planned(const SurveyQuestion *question, Text *out)
{
    if (question->is_usual) {
        out_string(out, NULL, question->id);
        return;
    }
    out_object(out, NULL);
    out_string(out, "when", SURVEY_TIMES[question->when]);
    out_string(out, "kind", SURVEY_KINDS[question->kind]);
    out_string(out, "text", question->text);
    if (question->choices.count > 0) {
        out_array(out, "choices");
        FOR_EACH (choice, question->choices)
            out_string(out, NULL, choice.text);
        out_array_end(out);
    }
    if (question->only)
        out_string(out, "only", question->only);
    out_object_end(out);
}

void questions_write(const Survey *survey, Text *out)
{
    int asked = 0;
    FOR_EACH (question, survey->questions)
        asked += !question.retired;
    if (asked == 0)
        return;
    out_array(out, "questions");
    FOR_EACH (question, survey->questions)
        if (!question.retired)
            write_planned(&question, out);
    out_array_end(out);
}

/* The place in the list of a question that a plan would state in the same way, or -1. */
static int place_of_twin(const SurveyQuestions *list, const SurveyQuestion *question)
{
    Text wanted = {0}, other = {0};
    write_planned(question, &wanted);
    int at = list->count - 1;
    for (; at >= 0; at--) {
        text_truncate(&other, 0);
        write_planned(&list->items[at], &other);
        if (strcmp(other.bytes, wanted.bytes) == 0)
            break;
    }
    text_free(&wanted);
    text_free(&other);
    return at;
}

static bool has_answers(const Survey *survey, const char *id)
{
    FOR_EACH (form, survey->forms)
        FOR_EACH (answer, form->answers)
            if (strcmp(answer.question, id) == 0)
                return true;
    return false;
}

/* One that has only just been dropped stays too, since somebody may be typing an answer to it. */
static bool outlasts(const Survey *survey, const SurveyQuestion *question, const SurveyQuestions *wanted)
{
    return place_of_twin(wanted, question) < 0 && (!question->retired || has_answers(survey, question->id));
}

static bool read_list(const Survey *survey, const Game *game, const json_t *list, SurveyQuestions *wanted,
                      Error *error)
{
    if (!json_is_array(list) || json_array_size(list) > MOST_ASKED)
        return fail(error, "bad_value", "\"questions\" must be a list of at most %d", MOST_ASKED);
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *json = json_array_get(list, i);
        SurveyQuestion question = {0};
        bool read = (json_is_string(json) ? read_usual(game, json_string_value(json), &question, error)
                                          : read_own(game, json, &question, error)) &&
                    (place_of_twin(wanted, &question) < 0 || fail(error, "bad_value", "it is there twice"));
        ARRAY_ADD(*wanted, question);
        if (!read)
            return fail_at(error, "question %zu", i + 1);
    }
    int kept = wanted->count;
    FOR_EACH (question, survey->questions)
        kept += outlasts(survey, &question, wanted);
    return kept <= MOST_KEPT ||
           fail(error, "class_full", "a class keeps at most %d questions with their answers", MOST_KEPT);
}

bool questions_read(const Survey *survey, const Game *game, const json_t *list, SurveyQuestions *wanted,
                    Error *error)
{
    if (read_list(survey, game, list, wanted, error))
        return true;
    codec_free(SurveyQuestions_codec(), wanted);
    return false;
}

/* A question that the class has had before keeps its id, and the words that its answers were given to. */
void questions_adopt(Survey *survey, SurveyQuestions *wanted)
{
    SurveyQuestions *known = &survey->questions;
    for (int i = 0; i < wanted->count; i++) {
        SurveyQuestion *question = &wanted->items[i];
        int twin = place_of_twin(known, question);
        if (twin >= 0) {
            codec_free(SurveyQuestion_codec(), question);
            *question = known->items[twin];
            question->retired = false;
            ARRAY_REMOVE(*known, twin);
        } else if (!question->is_usual) {
            Text id = {0};
            text_addf(&id, "q%d", ++survey->questions_made);
            question->id = text_release(&id);
        }
    }
    FOR_EACH (question, *known) {
        if (outlasts(survey, &question, wanted)) {
            question.retired = true;
            ARRAY_ADD(*wanted, question);
        } else {
            codec_free(SurveyQuestion_codec(), &question);
        }
    }
    ARRAY_CLEAR(*known);
    *known = *wanted;
    *wanted = (SurveyQuestions){0};
}
