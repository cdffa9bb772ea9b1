/* People's moves: each id gets one answer, and each refusal its reason. */
#include "base/json_in.h"
#include "base/json_out.h"
#include "room/answers.h"
#include "room/journal.h"
#include "room/messages/message.h"
#include "room/messages/passing.h"
#include "room/play.h"
#include "room/recent.h"
#include "room/table.h"

#include <stdio.h>

enum { ANY_DECISION = -1, RACE_MOST_MOVES = 8 };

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
    int found = -1, at = 0;
    for (PlayedMove played = {0}; match_next_move(match, &played); at++)
        if (at >= match->move_count - RACE_MOST_MOVES && played.seat != CHANCE &&
            strcmp(played.move.text, move) == 0) {
            found = at;
            *mover = played.seat;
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

static bool play(Message *message, const char *move, int decision, IdDigest key, Error *error)
{
    Table *table = message->table;
    Person *person = message->person;
    if (!message_check_may_act(message, error))
        return false;
    if (!check_fresh(table, decision, error) ||
        !table_play(message->room, table, person->seat, move, &key, error)) {
        Seat first = who_was_first(table, person->seat, move);
        if (!first)
            return false;
        out_int(&message->details, "by", first);
        return fail(error, "too_late", "%s was first", table->live.seated[first]->name);
    }
    if (person->stand_in) {
        person->stand_in = false;
        table_touch(message->room, table);
    }
    table_go_on(message->room, table);
    return true;
}

/* The answer is kept with the device, which is who would ask again. */
static bool play_on_device(Message *message, const char *move, int decision, IdDigest key, Error *error)
{
    Table *table = message->table;
    if (!message_check_may_act(message, error) || !check_fresh(table, decision, error))
        return false;
    Seat seat = passing_mover(message, move, error);
    if (!seat || !table_play(message->room, table, seat, move, NULL, error))
        return false;
    message_keep_answer(message, key, NULL);
    table_go_on(message->room, table);
    return true;
}

static bool on_move(Message *message, Error *error)
{
    const json_t *json = message->json;
    const char *id = NULL, *move = NULL;
    int decision = ANY_DECISION;
    if (!in_require(json, "id", error) || !in_string(json, "id", &id, error) ||
        !in_require(json, "move", error) || !in_string(json, "move", &move, error) ||
        !in_int(json, "decision", 0, INT_MAX, &decision, error))
        return false;
    IdDigest key = id_digest(id);
    if (message_was_answered(message, key))
        return !message->refusal;
    if (!room_can_save(message->room, error))
        return false;
    if ((message->table->one_device ? play_on_device : play)(message, move, decision, key, error))
        return true;
    message_keep_answer(message, key, error);
    return false;
}

static bool on_intend(Message *message, Error *error)
{
    const json_t *json = message->json;
    const char *move = NULL;
    Intention intention = {0};
    if (!in_require(json, "move", error) ||
        (!json_is_null(json_object_get(json, "move")) && !in_string(json, "move", &move, error)) ||
        !in_require(json, "decision", error) ||
        !in_int(json, "decision", 0, INT_MAX, &intention.decision, error) ||
        !message_check_seated(message, error) || !check_fresh(message->table, intention.decision, error) ||
        (move && !check_move(&message->table->match, message->person->seat, move, error)))
        return false;
    snprintf(intention.move.text, sizeof intention.move.text, "%s", move ? move : "");
    message->person->live.intention = intention;
    return true;
}

static bool on_ready(Message *message, Error *error)
{
    Table *table = message->table;
    if (!message_check_may_act(message, error))
        return false;
    /* Once the talks are open it has merely crossed with the draw, which is no fault of the sender's. */
    Status status = match_status(&table->match);
    if (status.chance != CHANCE_WHEN_READY)
        return status.open_floor || fail(error, "not_now", "the table is not waiting for anyone to be ready");
    if (table->ready & table_people(table) & SEAT(message->person->seat))
        return true;
    if (!passing_check_in_middle(table, error))
        return false;
    message->person->stand_in = false;
    table->ready |= table->one_device ? table_people(table) : SEAT(message->person->seat);
    table_touch(message->room, table);
    table_go_on(message->room, table);
    return true;
}

static bool on_hint(Message *message, Error *error)
{
    if (!message_check_may_act(message, error))
        return false;
    if (!table_gives_hints(message->table))
        return fail(error, "no_hints", "hints are only for someone who plays alone with bots");
    message->person->live.wants_hint = true;
    return true;
}

const MessageType MOVES_MESSAGES[] = {
    {"move", on_move, FROM_MEMBER, .may_need_no_save = true},
    {"intend", on_intend, FROM_MEMBER, .may_need_no_save = true},
    {"ready", on_ready, FROM_MEMBER},
    {"hint", on_hint, FROM_MEMBER, .may_need_no_save = true},
    {0},
};
