#include "support/conformance.h"

#include "base/json_in.h"
#include "base/memory.h"
#include "support/check.h"
#include "support/tables.h"

#include <string.h>

enum { MOST_MOVES = 90 };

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

static void listed_moves_are_accepted(Run *run, Seat seat)
{
    MoveList list = moves_of(&run->match, seat);
    for (int i = 0; i < list.count; i++)
        if (strcmp(list.moves[i], "offer") != 0 && !try_move(run, seat, list.moves[i]))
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
    MoveText line = {0};
    for (size_t cursor = 0; match_next_line(&run->match, &cursor, &line); line = (MoveText){0})
        if (!is_listed(&own, strchr(line.text, ' ') + 1))
            assert_false(try_move(run, seat, strchr(line.text, ' ') + 1));
    assert_false(try_move(run, seat, "nonsense 1"));
    assert_false(try_move(run, seat, ""));
}

static void other_secrets_give_the_same_view(Run *run, Seat seat, void (*check_conserved)(const Match *))
{
    void *view = match_view(&run->match, seat);
    assert_int_equal(run->match.game->viewer(view), seat);
    run->match.game->imagine(view, &run->rng, run->scratch.state);
    check_conserved(&run->scratch);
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

void check_conformance(const Game *game, int games, void (*check_conserved)(const Match *match))
{
    int finished = 0;
    for (int number = 0; number < games; number++) {
        Run run = {.rng = rng_seeded(2021, (uint64_t)number)};
        run.match = any_table(game, &run.rng);
        match_start_like(&run.scratch, &run.match);
        while (!match_status(&run.match).over && run.match.move_count < MOST_MOVES) {
            make_any_move(&run);
            Seat seat = 1 + rng_below(&run.rng, run.match.players);
            check_conserved(&run.match);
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
