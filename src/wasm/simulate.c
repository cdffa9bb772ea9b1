/* Seeded games, which the tests and the benchmark hold against a native build's. */
#include "base/json_in.h"
#include "game/record.h"
#include "games/games.h"
#include "sheet/shipped.h"
#include "sim/trial.h"
#include "wasm/answers.h"
#include "wasm/exports.h"

/* The caller releases the trial's deck, after a failure too. */
static bool read_trial(const json_t *request, Trial *trial, Error *error)
{
    const char *game = "", *bot_name = "", *deck = "shipped";
    Setup setup = {.options = json_object_get(request, "options")};
    if (!in_string(request, "game", &game, error) || !in_string(request, "bots", &bot_name, error) ||
        !in_string(request, "deck", &deck, error) ||
        !in_int(request, "players", 1, MOST_SEATS, &setup.players, error) ||
        !(setup.game = game_find(GAMES, game, error)))
        return false;
    const Bot *bot = bot_find(setup.game, bot_name, error);
    if (!bot || (setup.game->uses_deck && !(setup.deck = deck_built_in(deck, error))))
        return false;
    *trial = trial_of(setup, bot);
    return true;
}

static bool play(const json_t *request, const Trial *trial, Text *record, Error *error)
{
    int seed = 1, first = 0, games = 1;
    Match match;
    if (!in_int(request, "seed", 0, INT32_MAX, &seed, error) ||
        !in_int(request, "first", 0, INT32_MAX, &first, error) ||
        !in_int(request, "games", 1, INT32_MAX, &games, error) || !match_start(&match, &trial->setup, error))
        return false;
    bool played = true;
    for (int i = 0; played && i < games; i++)
        played = trial_play(trial, (uint64_t)seed, (uint64_t)first + (uint64_t)i, &match, error);
    if (played)
        record_write(&match, record, NULL);
    match_free(&match);
    return played;
}

void wasm_simulate(const char *request, size_t length)
{
    Error error;
    Trial trial = {0};
    Text record = {0};
    json_t *wanted = in_parse_object(request, length, &error);
    if (wanted && read_trial(wanted, &trial, &error) && play(wanted, &trial, &record, &error))
        wasm_answer_json(200, &record);
    else
        wasm_refuse(400, &error);
    deck_release(trial.setup.deck);
    json_decref(wanted);
}
