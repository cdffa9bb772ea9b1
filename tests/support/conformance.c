#include "support/conformance.h"

#include "base/json_in.h"
#include "base/json_out.h"
#include "base/memory.h"
#include "sheet/shipped.h"
#include "support/check.h"
#include "support/tables.h"

#include <math.h>
#include <string.h>

enum { MOST_MOVES = 90, MOST_DRAWS = 5000 };

typedef struct {
    Match match;
    Match scratch; /* for moves that are only tried */
    Rng rng;
} Run;

static bool try_move(Run *run, Seat seat, const char *move)
{
    const size_t size = run->match.game->state_size;
    Error error = {0};
    match_rewind(&run->scratch, 0);
    memcpy(run->scratch.state, run->match.state, size);
    if (match_play(&run->scratch, seat, move, &error))
        return true;
    assert_memory_equal(run->scratch.state, run->match.state, size);
    assert_int_equal(run->scratch.move_count, 0);
    assert_true(error.code && error.message[0]);
    return false;
}

static MoveList moves_of(const Match *match, Seat seat)
{
    MoveList list;
    void *view = match_view(match, seat);
    match->game->list_moves(view, &list);
    free(view);
    return list;
}

/* A listed verb that stands bare stands for all its moves. */
static bool is_listed(const MoveList *list, const char *move)
{
    for (int i = 0; i < list->count; i++) {
        size_t length = strlen(list->moves[i]);
        if (strcmp(list->moves[i], move) == 0 || (!strchr(list->moves[i], ' ') && move[length] == ' ' &&
                                                  strncmp(list->moves[i], move, length) == 0))
            return true;
    }
    return false;
}

/* A listed verb whose blanks are left open is accepted once random_move has filled them in. */
static bool try_filled_in(Run *run, Seat seat, const char *verb)
{
    void *view = match_view(&run->match, seat);
    size_t length = strlen(verb);
    MoveText move = {0};
    for (int left = MOST_DRAWS;
         left > 0 && (strncmp(move.text, verb, length) != 0 || move.text[length] != ' '); left--) {
        move = (MoveText){0};
        run->match.game->random_move(view, &run->rng, &move);
    }
    free(view);
    return !strchr(verb, ' ') && strncmp(move.text, verb, length) == 0 && try_move(run, seat, move.text);
}

static void listed_moves_are_accepted(Run *run, Seat seat)
{
    MoveList list = moves_of(&run->match, seat);
    for (int i = 0; i < list.count; i++)
        if (!try_move(run, seat, list.moves[i]) && !try_filled_in(run, seat, list.moves[i]))
            fail_msg("seat %d's listed move \"%s\" is refused after:\n%s", seat, list.moves[i],
                     text_string(&run->match.moves));
}

/* The moves tried are the other seats' and those made so far: well formed, and mostly wrong here. */
static void other_moves_are_refused_and_change_nothing(Run *run, Seat seat)
{
    MoveList own = moves_of(&run->match, seat);
    MoveList others = moves_of(&run->match, 1 + rng_below(&run->rng, run->match.players));
    for (int i = 0; i < others.count; i++)
        if (!is_listed(&own, others.moves[i]))
            assert_false(try_move(run, seat, others.moves[i]));
    for (PlayedMove played = {0}; match_next_move(&run->match, &played);)
        if (!is_listed(&own, played.move.text))
            assert_false(try_move(run, seat, played.move.text));
    assert_false(try_move(run, seat, "nonsense 1"));
    assert_false(try_move(run, seat, ""));
}

/* `twin` differs from `match` only in secrets. */
static void measures_fit_their_description(const Match *match, const Match *twin, Seat seat)
{
    const Measure *measure = seat == NO_SEAT ? match->game->measures : match->game->seat_measures;
    double values[MOST_MEASURES], others[MOST_MEASURES];
    for (int i = 0; i < MOST_MEASURES; i++)
        values[i] = others[i] = INFINITY;
    match->game->measure(match->state, seat, values);
    match->game->measure(twin->state, seat, others);
    for (int i = 0; measure->key; i++, measure++) {
        assert_true(i < MOST_MEASURES && !isinf(values[i]));
        assert_true(!measure->is_public || values[i] == others[i] || (isnan(values[i]) && isnan(others[i])));
        assert_true(isnan(values[i]) || measure->kind == MEASURE_FRACTION || values[i] == floor(values[i]));
        for (int word = 0; measure->kind == MEASURE_WORD && word <= values[i]; word++)
            assert_non_null(measure->words[word]);
    }
}

static void payoffs_come_at_the_end(const Match *match)
{
    Status status = match_status(match);
    double total = 0;
    FOR_EACH_SEAT (seat, seats_all(match->players)) {
        int payoff = match->game->payoff(match->state, seat);
        bool won = status.winners & SEAT(seat);
        assert_true(payoff >= 0 && (status.over || (payoff == 0 && !won)));
        assert_true(match->game->for_money || payoff == won);
        assert_true(!match->deck || !won ||
                    match_measure(match, seat, MEASURE_CARD) <= match->deck->loot.count);
        total += payoff;
    }
    assert_true(!match->game->for_money || total <= match_measure(match, NO_SEAT, MEASURE_POT));
}

static void other_secrets_give_the_same_view(Run *run, Seat seat, void (*check_conserved)(const Match *))
{
    void *view = match_view(&run->match, seat);
    assert_int_equal(run->match.game->viewer(view), seat);
    run->match.game->imagine(view, &run->rng, run->scratch.state);
    check_conserved(&run->scratch);
    for (Seat measured = NO_SEAT; measured <= run->match.players; measured++)
        measures_fit_their_description(&run->match, &run->scratch, measured);
    char *real = view_json(&run->match, seat);
    char *twin = view_json(&run->scratch, seat);
    assert_string_equal(real, twin);
    Error error;
    json_t *json = in_parse_object(real, strlen(real), &error);
    assert_ok(json, error);
    json_decref(json);
    free(real);
    free(twin);
    free(view);
}

static void the_record_replays_to_the_same_state(const Match *match)
{
    Text record = {0};
    Match again;
    Error error;
    record_write(match, &record, NULL);
    assert_ok(record_read(record.bytes, record.length, (const Game *[]){match->game, NULL}, &again, &error),
              error);
    for (Seat seat = 0; seat <= match->players; seat++) {
        char *first = view_json(match, seat);
        char *second = view_json(&again, seat);
        assert_string_equal(first, second);
        free(first);
        free(second);
    }
    assert_string_equal(text_string(&match->moves), text_string(&again.moves));
    match_free(&again);
    text_free(&record);
}

static void it_can_be_told(const Match *match, Seat seat)
{
    Text prose = {0};
    void *view = match_view(match, seat);
    record_tell(match, seat, NULL, &prose);
    assert_true(prose.length > 0);
    text_truncate(&prose, 0);
    match->game->describe(view, match->deck, NULL, &prose);
    assert_contains(text_string(&prose), "Seat 2");
    text_free(&prose);
    free(view);
}

static void make_any_move(Run *run)
{
    Match *match = &run->match;
    Status status = match_status(match);
    Error error;
    if (status.chance == CHANCE_DUE || (status.chance == CHANCE_WHEN_READY && rng_percent(&run->rng, 30))) {
        assert_ok(match_roll(match, chance_from_rng(&run->rng), &error), error);
        return;
    }
    if (status.clock && rng_percent(&run->rng, 3)) {
        assert_ok(match_play(match, CHANCE, MOVE_TIME_UP, &error), error);
        return;
    }
    for (int first = rng_below(&run->rng, match->players), i = 0; i < match->players; i++) {
        Seat seat = 1 + (first + i) % match->players;
        MoveText move = {0};
        void *view = match_view(match, seat);
        bool can_move = match->game->random_move(view, &run->rng, &move);
        free(view);
        assert_true(status.open_floor || can_move == ((status.awaited & SEAT(seat)) != 0));
        if (can_move) {
            assert_ok(match_play(match, seat, move.text, &error), error);
            assert_true(match_status(match).decision >= status.decision);
            return;
        }
    }
    assert_int_equal(status.chance, CHANCE_WHEN_READY); /* or the table is stuck */
}

/* Starts a game with the preset and one more option, both of which may be NULL, and gives the value that its
 * view shows for `key`. Takes `value` over. */
static json_t *value_in_play(const Game *game, const char *preset, const char *key, json_t *value,
                             Error *error)
{
    json_t *options = json_pack("{s:s*}", OPTION_PRESET, preset);
    json_object_set_new(options, key, value);
    Setup setup = {game, game->usual_players, options, game->uses_deck ? deck_shipped() : NULL};
    Match match;
    *error = (Error){0};
    char *text = match_start(&match, &setup, error) ? view_json(&match, SPECTATOR) : NULL;
    json_t *view = json_loads(text, 0, NULL);
    json_t *shown = json_incref(json_object_get(json_object_get(view, "options"), key));
    json_decref(view);
    free(text);
    match_free(&match);
    deck_release(setup.deck);
    json_decref(options);
    return shown;
}

/* Some options, such as the preset, only set others and are not shown. */
static void check_shown(const Game *game, const char *preset, const char *key, json_t *given,
                        const json_t *expected)
{
    Error error;
    json_t *shown = value_in_play(game, preset, key, json_incref(given), &error);
    assert_ok(!error.code, error);
    assert_true(!shown || json_is_null(expected) || json_equal(shown, expected));
    json_decref(shown);
}

static void options_are_as_described(const Game *game)
{
    Text text = {0};
    out_object(&text, NULL);
    options_describe(game, &text);
    out_object_end(&text);
    json_t *description = json_loads(text.bytes, 0, NULL), *option, *each;
    size_t at, i;
    json_array_foreach (json_object_get(description, "options"), at, option) {
        const char *key = game->options[at].key;
        check_shown(game, NULL, key, NULL, json_object_get(option, "default"));
        json_array_foreach (json_object_get(option, "choices"), i, each)
            check_shown(game, NULL, key, each, each);
        json_array_foreach (json_object_get(description, "presets"), i, each) {
            const json_t *set = json_object_get(json_object_get(each, "options"), key);
            check_shown(game, game->presets[i], key, NULL, set ? set : json_object_get(option, "default"));
        }
        Error error;
        assert_null(value_in_play(game, NULL, key, json_integer(game->options[at].most + 1LL), &error));
        assert_string_equal(error.option.key, key);
    }
    json_decref(description);
    text_free(&text);
}

void check_conformance(const Game *game, int games, void (*check_conserved)(const Match *match))
{
    int finished = 0;
    options_are_as_described(game);
    for (int number = 0; number < games; number++) {
        Run run = {.rng = rng_seeded(2021, (uint64_t)number)};
        run.match = any_table(game, &run.rng);
        match_start_like(&run.scratch, &run.match);
        while (!match_status(&run.match).over && run.match.move_count < MOST_MOVES) {
            make_any_move(&run);
            Seat seat = 1 + rng_below(&run.rng, run.match.players);
            check_conserved(&run.match);
            payoffs_come_at_the_end(&run.match);
            listed_moves_are_accepted(&run, seat);
            other_moves_are_refused_and_change_nothing(&run, seat);
            other_secrets_give_the_same_view(&run, rng_percent(&run.rng, 20) ? SPECTATOR : seat,
                                             check_conserved);
        }
        assert_int_equal(moves_of(&run.match, SPECTATOR).count, 0);
        finished += match_status(&run.match).over;
        the_record_replays_to_the_same_state(&run.match);
        it_can_be_told(&run.match, rng_below(&run.rng, run.match.players + 1));
        match_free(&run.match);
        match_free(&run.scratch);
    }
    assert_true(finished > games / 4);
}
