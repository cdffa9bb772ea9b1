/* People's moves: each id gets one answer, and each refusal its reason. */
#include "base/json_in.h"
#include "base/json_out.h"
#include "base/memory.h"
#include "room/inside.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

enum { ANY_DECISION = -1, RACE_MOST_MOVES = 8 };

char *refusal_json(const Error *error, const Text *details)
{
    Text out = {0};
    out_object(&out, NULL);
    out_error(&out, error);
    if (details && details->length)
        out_json(&out, NULL, details->bytes);
    out_object_end(&out);
    return text_release(&out);
}

static bool check_seated(const Request *request, Error *error)
{
    return table_check_playing(request->table, error) &&
           (request->person->seat || fail(error, "not_seated", "you have no seat in this game"));
}

bool request_check_may_act(const Request *request, Error *error)
{
    return check_seated(request, error) &&
           (request->table->paused_at == NEVER || fail(error, "paused", "the game is paused"));
}

static bool check_move(const Match *match, Seat seat, const char *move, Error *error)
{
    void *state = memcpy(allocate(match->game->state_size), match->state, match->game->state_size);
    Words words;
    bool accepted = words_split(move, &words, error) && match->game->apply(state, seat, &words, error);
    free(state);
    return accepted;
}

/* How many moves came before the latest one that reads the same, if it is recent; else -1. */
static int find_same_move(const Match *match, const char *move, Seat *mover)
{
    MoveText line;
    int found = -1, at = 0;
    for (size_t cursor = 0; match_next_line(match, &cursor, &line); at++) {
        if (at < match->move_count - RACE_MOST_MOVES)
            continue;
        char *rest = NULL;
        Seat seat = (Seat)strtol(line.text, &rest, 10);
        if (seat != CHANCE && strcmp(rest + 1, move) == 0) {
            found = at;
            *mover = seat;
        }
    }
    return found;
}

/* Who has just made this very move, and so spoiled it for `seat`. Only where the floor is open: a move that
 * is made in turn may be a secret. */
static Seat who_was_first(Table *table, Seat seat, const char *move)
{
    if (!match_status(&table->match).open_floor)
        return NO_SEAT;
    Match past;
    table_recent(table, &past);
    Seat rival = NO_SEAT;
    int before = find_same_move(&past, move, &rival);
    bool spoiled = false;
    if (before >= 0 && rival != seat) {
        Error never;
        match_rewind(&past, before);
        spoiled = check_move(&past, seat, move, &never) && match_play(&past, rival, move, &never) &&
                  !check_move(&past, seat, move, &never);
    }
    match_free(&past);
    return spoiled ? rival : NO_SEAT;
}

static bool check_fresh(const Table *table, int decision, Error *error)
{
    return decision == ANY_DECISION || decision == match_status(&table->match).decision ||
           fail(error, "stale", "the game has moved on since you chose that");
}

static bool play(Request *request, const char *move, int decision, MoveKey key, Error *error)
{
    Table *table = request->table;
    Person *person = request->person;
    if (!request_check_may_act(request, error))
        return false;
    if (!check_fresh(table, decision, error) ||
        !table_play(request->room, table, person->seat, move, &key, error)) {
        Seat first = who_was_first(table, person->seat, move);
        if (!first)
            return false;
        out_int(&request->details, "by", first);
        return fail(error, "too_late", "%s was first", table->seated[first]->name);
    }
    if (person->stand_in) {
        person->stand_in = false;
        table_touch(request->room, table);
    }
    table_go_on(request->room, table);
    return true;
}

bool on_move(Request *request, Error *error)
{
    const json_t *json = request->json;
    const char *id = NULL, *move = NULL;
    int decision = ANY_DECISION;
    if (!in_require(json, "id", error) || !in_string(json, "id", &id, error) ||
        !in_require(json, "move", error) || !in_string(json, "move", &move, error) ||
        !in_int(json, "decision", 0, INT_MAX, &decision, error))
        return false;
    MoveKey key = move_key(id);
    if (request_was_answered(request, key))
        return !request->refusal;
    if (!room_can_save(request->room, error))
        return false;
    if (play(request, move, decision, key, error))
        return true;
    request_keep_answer(request, key, error);
    return false;
}

bool on_intend(Request *request, Error *error)
{
    const json_t *json = request->json;
    const char *move = NULL;
    Intention intention = {0};
    if (!in_require(json, "move", error) ||
        (!json_is_null(json_object_get(json, "move")) && !in_string(json, "move", &move, error)) ||
        !in_require(json, "decision", error) ||
        !in_int(json, "decision", 0, INT_MAX, &intention.decision, error) || !check_seated(request, error) ||
        !check_fresh(request->table, intention.decision, error) ||
        (move && !check_move(&request->table->match, request->person->seat, move, error)))
        return false;
    snprintf(intention.move.text, sizeof intention.move.text, "%s", move ? move : "");
    request->person->intention = intention;
    return true;
}

bool on_ready(Request *request, Error *error)
{
    Table *table = request->table;
    if (!request_check_may_act(request, error))
        return false;
    /* Once the talks are open it has merely crossed with the draw, which is no fault of the sender's. */
    Status status = match_status(&table->match);
    if (status.chance != CHANCE_WHEN_READY)
        return status.open_floor || fail(error, "not_now", "the table is not waiting for anyone to be ready");
    if (table->ready & table_people(table) & SEAT(request->person->seat))
        return true;
    request->person->stand_in = false;
    table->ready |= SEAT(request->person->seat);
    table_touch(request->room, table);
    table_go_on(request->room, table);
    return true;
}
