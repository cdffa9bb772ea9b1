#include "class/results.h"

#include "base/json_in.h"
#include "base/json_out.h"
#include "class/pseudonyms.h"
#include "class/rounds.h"
#include "class/treatments.h"
#include "game/record.h"
#include "room/journal.h"
#include "room/timeline.h"
#include "room/timers.h"

#include <math.h>

/* The overview lists them all, and a snapshot holds them all. */
enum { MOST_GAMES = 500 };

static const char BOT[] = "Bot";

static GameFigures figures_of(const Match *match, Seat seat)
{
    GameFigures figures = {seat == NO_SEAT ? match->game->measures : match->game->seat_measures};
    match->game->measure(match->state, seat, figures.values);
    return figures;
}

void progress_write(const Table *table, Text *out)
{
    const Match *match = &table->match;
    GameFigures figures =
        match->game ? figures_of(match, NO_SEAT) : (GameFigures){table->plan.game->measures};
    out_seats(out, "alive", match->game ? seats_all(match->players) & ~match_status(match).out : 0);
    for (int i = 0; figures.measures[i].key; i++) {
        const Measure *measure = &figures.measures[i];
        if (measure->is_public)
            out_measure(out, measure->key, measure,
                        match->game || measure->kind == MEASURE_COUNT ? figures.values[i] : NAN);
    }
}

bool results_check_space(const Class *class, Error *error)
{
    return (class->games_begun < MOST_GAMES && class->results.count < MOST_GAMES) ||
           fail(error, "class_full", "a class holds %d games: export this one's data, and open a new class",
                MOST_GAMES);
}

/* The talk before the table is ready does not count. */
static int seconds_played(const Room *room, const Table *table)
{
    return (int)((later(0, table_time(room, table) - table->began_at) + SECOND / 2) / SECOND);
}

static json_t *options_of(const Match *match)
{
    void *view = match_view(match, SPECTATOR);
    Text text = {0};
    out_object(&text, NULL);
    match->game->write_options(view, &text);
    out_object_end(&text);
    json_t *options = in_parse_stored(text.bytes, text.length, &(Error){0});
    text_free(&text);
    free(view);
    return options;
}

/* All that follows from the record. */
static void measure(GameResult *result, const Match *match)
{
    result->options = options_of(match);
    result->summary.figures = figures_of(match, NO_SEAT);
    ARRAY_CLEAR(result->summary.payoffs);
    FOR_EACH_SEAT (seat, seats_all(match->players)) {
        result->seats.items[seat - 1].figures = figures_of(match, seat);
        ARRAY_ADD(result->summary.payoffs, match->game->payoff(match->state, seat));
    }
}

static SeatSet seats_stood_in_for(const Table *table)
{
    SeatSet seats = 0;
    int number = 0;
    for (PlayedMove played = {0}; match_next_move(&table->match, &played);)
        if (move_is_by_stand_in(&table->timeline, ++number) && played.seat != CHANCE)
            seats |= SEAT(played.seat);
    FOR_EACH_SEAT (seat, seats_all(table->match.players) & ~match_status(&table->match).out)
        seats |= table->live.seated[seat]->stand_in ? SEAT(seat) : 0;
    return seats;
}

static void add_seats(Room *room, const Table *table, GameResult *result)
{
    SeatSet stood_in_for = seats_stood_in_for(table);
    FOR_EACH_SEAT (seat, seats_all(table->match.players)) {
        Person *person = table->live.seated[seat];
        Text pseudonym = {0};
        text_addf(&pseudonym, "%s %d", person->level ? BOT : "Student",
                  person->level ? person->id : pseudonym_of(room, person));
        ARRAY_ADD(result->seats, ((SeatResult){seat, text_release(&pseudonym),
                                               !person->level && stood_in_for & SEAT(seat)}));
        result->summary.bots += person->level != NULL;
    }
}

static Counts copy_counts(Counts counts)
{
    Counts copy = {0};
    FOR_EACH (count, counts)
        ARRAY_ADD(copy, count);
    return copy;
}

void results_add(Room *room, const Table *table, int number)
{
    const Match *match = &table->match;
    if (is_false_start(table) && !table->rehearsal) {
        room->class->false_starts++;
        return;
    }
    char id[GAME_ID_SIZE];
    game_id(room, number, id);
    Text record = {0};
    if (!number)
        record_write(match, &record, NULL);
    GameResult result = {
        .summary =
            {
                .table = table->live.number,
                .round = table->rehearsal ? 0 : table->round,
                .preset = copy_string(treatment_preset(match->game, &table->treatment)),
                .id = number ? copy_string(id) : NULL,
                .players = match->players,
                .seconds = is_false_start(table) ? 0 : seconds_played(room, table),
                .false_start = is_false_start(table),
                .serial = table->serial,
            },
        .treatment = {copy_string(table->treatment.name), json_incref(table->treatment.options)},
        .record = record.bytes,
        .timeline = {copy_counts(table->timeline.times), copy_counts(table->timeline.by_stand_ins)},
    };
    add_seats(room, table, &result);
    measure(&result, match);
    ARRAY_ADD(room->class->results, result);
    results_forget_written(room->class);
}

bool result_replay(const Room *room, const GameResult *result, Match *match)
{
    const Game *const games[] = {room->stored.tables.items[0]->plan.game, NULL};
    Text record = {0};
    if (result->record)
        text_add(&record, result->record);
    bool found = result->record ||
                 (result->summary.id && room->venue->load_game(room->owner, result->summary.id, &record));
    bool read = found && record_read(text_string(&record), record.length, games, match, &(Error){0});
    text_free(&record);
    bool fits = read && match->players == result->seats.count;
    if (read && !fits)
        match_free(match);
    return fits;
}

void results_complete(Room *room)
{
    GameResults *results = &room->class->results;
    for (int i = 0; i < results->count; i++) {
        Match match;
        if (results->items[i].options || !result_replay(room, &results->items[i], &match))
            continue;
        measure(&results->items[i], &match);
        match_free(&match);
        results_forget_written(room->class);
    }
}

bool result_is_rehearsal(const GameResult *result)
{
    return result->summary.bots == result->summary.players;
}

bool result_has_stand_in(const GameResult *result)
{
    FOR_EACH (seat, result->seats)
        if (seat.stand_in)
            return true;
    return false;
}

bool seat_is_bot(const SeatResult *seat)
{
    return strncmp(seat->pseudonym, BOT, strlen(BOT)) == 0;
}

/* For each measure of a seat that has a list_key: all the seats' values, or null where it does not apply. */
static void write_lists(const SeatResults *seats, Text *out)
{
    const SeatFigures *first = &seats->items[0].figures;
    for (int i = 0; first->measures[i].key; i++) {
        const Measure *measure = &first->measures[i];
        if (measure->list_key && isnan(first->values[i])) {
            out_null(out, measure->list_key);
        } else if (measure->list_key) {
            out_array(out, measure->list_key);
            FOR_EACH (seat, *seats)
                out_measure(out, NULL, measure, seat.figures.values[i]);
            out_array_end(out);
        }
    }
}

static void write_result(const Class *class, const GameResult *result, bool for_teacher, Text *out)
{
    GameSummary summary = result->summary;
    summary.preset = presets_are_shown(class, for_teacher) ? summary.preset : (char[]){""};
    out_object(out, NULL);
    codec_write_keys(GameSummary_codec(), &summary, out);
    if (treatments_are_shown(class, for_teacher))
        out_string(out, "treatment", result->treatment.name);
    if (result_has_stand_in(result)) {
        out_array(out, "stand_ins");
        FOR_EACH (seat, result->seats)
            if (seat.stand_in)
                out_int(out, NULL, seat.seat);
        out_array_end(out);
    }
    if (result->seats.count > 0)
        write_lists(&result->seats, out);
    out_object_end(out);
}

void results_write(Class *class, bool for_teacher, Text *out)
{
    Text *written = &class->live.results[treatments_are_shown(class, for_teacher)];
    if (!written->length) {
        out_array(written, NULL);
        FOR_EACH (result, class->results)
            write_result(class, &result, for_teacher, written);
        out_array_end(written);
    }
    out_json(out, "results", written->bytes);
    out_int(out, "false_starts", class->false_starts);
}

void results_forget_written(Class *class)
{
    text_free(&class->live.results[false]);
    text_free(&class->live.results[true]);
}
