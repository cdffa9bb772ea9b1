#include "divvy.h"

#include "base/json_in.h"
#include "base/memory.h"
#include "bots/bot.h"
#include "game/record.h"
#include "game/view_in.h"
#include "games/games.h"
#include "sheet/shipped.h"

#include <stdio.h>
#include <string.h>

struct divvy_game {
    Match match;
    Rng chance, bots;
    bool is_imagined; /* its opening is a state that no record leads to */
    /* What the functions last returned. */
    MoveList listed;
    const char *moves[MOST_LISTED_MOVES + 1];
    MoveText advice;
    Text view, story, record;
};

static bool hand_over(bool done, const Error *fault, divvy_error *error)
{
    if (!done && error) {
        snprintf(error->code, sizeof error->code, "%s", fault->code);
        snprintf(error->message, sizeof error->message, "%s", fault->message);
    }
    return done;
}

static bool is_given(const void *argument, const char *name, Error *fault)
{
    return argument || fail(fault, "bad_value", "`%s` is NULL", name);
}

static bool check_seat(const divvy_game *game, int seat, divvy_error *error)
{
    Error fault;
    return hand_over(is_given(game, "game", &fault) && match_check_seat(&game->match, seat, &fault), &fault,
                     error);
}

const char *divvy_version(void)
{
    return DIVVY_VERSION;
}

/* Takes the match over. */
static divvy_game *game_of(const Match *match, uint64_t seed)
{
    divvy_game *game = allocate(sizeof *game);
    game->match = *match;
    game->chance = rng_seeded(seed, 0);
    game->bots = rng_seeded(seed, 1);
    return game;
}

static bool start(Match *match, const char *name, int players, const char *options, Error *fault)
{
    const Game *game = is_given(name, "name", fault) ? game_find(GAMES, name, fault) : NULL;
    if (!game)
        return false;
    json_t *parsed = options ? in_parse_object(options, strlen(options), fault) : json_object();
    if (!parsed)
        return fail_at(fault, "options");
    Setup setup = {game, players, parsed, game->uses_deck ? deck_shipped() : NULL};
    bool started = match_start(match, &setup, fault);
    deck_release(setup.deck);
    json_decref(parsed);
    return started;
}

divvy_game *divvy_start(const char *name, int players, const char *options, uint64_t seed, divvy_error *error)
{
    Match match;
    Error fault;
    return hand_over(start(&match, name, players, options, &fault), &fault, error) ? game_of(&match, seed)
                                                                                   : NULL;
}

divvy_game *divvy_load(const char *record, uint64_t seed, divvy_error *error)
{
    Match match;
    Error fault;
    bool loaded =
        is_given(record, "record", &fault) && record_read(record, strlen(record), GAMES, &match, &fault);
    return hand_over(loaded, &fault, error) ? game_of(&match, seed) : NULL;
}

divvy_game *divvy_copy(const divvy_game *game, uint64_t seed)
{
    Match match;
    match_start_like(&match, &game->match);
    memcpy(match.state, game->match.state, match.game->state_size);
    match.move_count = game->match.move_count;
    text_add(&match.moves, text_string(&game->match.moves));
    divvy_game *copy = game_of(&match, seed);
    copy->is_imagined = game->is_imagined;
    return copy;
}

static divvy_game *imagined(const Match *real, Seat seat, uint64_t seed)
{
    Match match;
    match_start_like(&match, real);
    divvy_game *game = game_of(&match, seed);
    void *view = match_view(real, seat);
    match.game->imagine(view, &game->chance, game->match.opening);
    match_rewind(&game->match, 0);
    game->is_imagined = true;
    free(view);
    return game;
}

divvy_game *divvy_imagine(const divvy_game *game, int seat, uint64_t seed, divvy_error *error)
{
    return check_seat(game, seat, error) ? imagined(&game->match, seat, seed) : NULL;
}

divvy_game *divvy_imagine_json(const char *view, uint64_t seed, divvy_error *error)
{
    Match match;
    Seat seat;
    Error fault;
    if (!hand_over(is_given(view, "view", &fault) && view_read(view, GAMES, &match, &seat, &fault), &fault,
                   error))
        return NULL;
    divvy_game *game = imagined(&match, seat, seed);
    match_free(&match);
    return game;
}

void divvy_free(divvy_game *game)
{
    if (!game)
        return;
    match_free(&game->match);
    text_free(&game->view);
    text_free(&game->story);
    text_free(&game->record);
    free(game);
}

int divvy_players(const divvy_game *game)
{
    return game->match.players;
}

bool divvy_is_over(const divvy_game *game)
{
    return match_status(&game->match).over;
}

bool divvy_has_won(const divvy_game *game, int seat)
{
    return check_seat(game, seat, NULL) && match_status(&game->match).winners & SEAT(seat);
}

int divvy_payoff(const divvy_game *game, int seat)
{
    bool is_seated = seat != DIVVY_SPECTATOR && check_seat(game, seat, NULL);
    return is_seated ? game->match.game->payoff(game->match.state, seat) : 0;
}

bool divvy_is_due(const divvy_game *game, int seat)
{
    if (!check_seat(game, seat, NULL))
        return false;
    Status status = match_status(&game->match);
    if (seat == DIVVY_CHANCE)
        return status.chance != CHANCE_IDLE;
    return !status.over && status.chance != CHANCE_DUE &&
           (status.open_floor ? ~status.out : status.awaited) & SEAT(seat);
}

bool divvy_roll(divvy_game *game)
{
    Error too_many_moves;
    return match_status(&game->match).chance != CHANCE_IDLE &&
           match_roll(&game->match, chance_from_rng(&game->chance), &too_many_moves);
}

const char *const *divvy_moves(divvy_game *game, int seat, divvy_error *error)
{
    if (!check_seat(game, seat, error))
        return NULL;
    void *view = match_view(&game->match, seat);
    game->match.game->list_moves(view, &game->listed);
    for (int i = 0; i <= game->listed.count; i++)
        game->moves[i] = i < game->listed.count ? game->listed.moves[i] : NULL;
    free(view);
    return game->moves;
}

bool divvy_apply(divvy_game *game, int seat, const char *move, divvy_error *error)
{
    Error fault;
    return check_seat(game, seat, error) &&
           hand_over(is_given(move, "move", &fault) && match_play(&game->match, seat, move, &fault), &fault,
                     error);
}

const char *divvy_ask_bot(divvy_game *game, int seat, const char *bot, divvy_error *error)
{
    Error fault;
    if (!check_seat(game, seat, error))
        return NULL;
    const Bot *found = is_given(bot, "bot", &fault) ? bot_find(game->match.game, bot, &fault) : NULL;
    if (!hand_over(found, &fault, error))
        return NULL;
    if (seat == DIVVY_SPECTATOR)
        return "";
    void *view = match_view(&game->match, seat);
    game->advice = bot_decide(found, game->match.game, view, &game->bots).move;
    free(view);
    return game->advice.text;
}

const char *divvy_view(divvy_game *game, int seat, divvy_error *error)
{
    if (!check_seat(game, seat, error))
        return NULL;
    text_truncate(&game->view, 0);
    match_write_view(&game->match, seat, &game->view, NULL);
    return text_string(&game->view);
}

const char *divvy_tell(divvy_game *game, int seat, divvy_error *error)
{
    if (!check_seat(game, seat, error))
        return NULL;
    text_truncate(&game->story, 0);
    record_tell(&game->match, seat, NULL, &game->story);
    return text_string(&game->story);
}

const char *divvy_save(divvy_game *game)
{
    if (game->is_imagined)
        return NULL;
    text_truncate(&game->record, 0);
    record_write(&game->match, &game->record, NULL);
    return text_string(&game->record);
}
