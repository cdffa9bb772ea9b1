#include "base/json_out.h"
#include "bots/bot.h"
#include "game/survey.h"
#include "games/games.h"

static void describe_questions(const GameSurvey *survey, Text *out)
{
    out_array(out, "questions");
    for (const UsualQuestion *question = survey->questions; question->id; question++) {
        out_object(out, NULL);
        out_string(out, "id", question->id);
        out_string(out, "when", SURVEY_TIMES[question->when]);
        out_string(out, "kind", SURVEY_KINDS[question->kind]);
        if (question->only)
            out_string(out, "only", question->only);
        out_object_end(out);
    }
    out_array_end(out);
}

static void describe_game(const Game *game, Text *out)
{
    out_object(out, NULL);
    out_string(out, "name", game->name);
    out_string(out, "title", game->title);
    out_int(out, "least_players", game->least_players);
    out_int(out, "most_players", game->most_players);
    out_int(out, "usual_players", game->usual_players);
    out_bool(out, "uses_deck", game->uses_deck);
    options_describe(game, out);
    if (game->survey)
        describe_questions(game->survey, out);
    out_array(out, "bots");
    for (const Bot *const *bot = roster_of(game)->named; *bot; bot++) {
        out_object(out, NULL);
        out_string(out, "name", (*bot)->name);
        out_string(out, "about", (*bot)->about);
        out_object_end(out);
    }
    out_array_end(out);
    out_object_end(out);
}

void games_describe(Text *out)
{
    out_object(out, NULL);
    out_array(out, "games");
    for (const Game *const *game = GAMES; *game; game++)
        describe_game(*game, out);
    out_array_end(out);
    out_object_end(out);
}
