#include "class/export_games.h"

#include "class/results.h"
#include "room/table.h"
#include "room/timeline.h"

#include <math.h>

static const Game *game_of(const Room *room)
{
    return table_numbered(room, 1)->plan.game;
}

static void write_place(CsvRow row, const GameResult *result)
{
    column_number(row, "table", "The table's number", result->summary.table);
    column_number(row, "round", "The round, from 1. A rehearsal has 0, unless an older release played it",
                  result->summary.round);
}

static void write_names(CsvRow row, const GameResult *result)
{
    column_text(row, "treatment", "The name of the treatment that was played", result->treatment.name);
    column_text(row, "game", "The game's id. Empty if it was stopped", result->summary.id);
    column_number(row, "rehearsal", "1 if only bots played, else 0", result_is_rehearsal(result));
}

static void write_pseudonym(CsvRow row, const char *pseudonym)
{
    column_text(row, "pseudonym",
                "Student N is the same person in every round and every file. Bot N is a bot", pseudonym);
}

/* Public measures tell how a running game stands, and are no result. */
static void write_game_figures(CsvRow row, const GameFigures *figures, MeasureKind kind)
{
    for (int i = 0; figures->measures[i].key; i++)
        if (figures->measures[i].kind == kind && !figures->measures[i].is_public)
            column_measure(row, &figures->measures[i], figures->values[i]);
}

static void write_seat_figures(CsvRow row, const SeatFigures *figures, bool last)
{
    for (int i = 0; figures->measures[i].key; i++)
        if (figures->measures[i].comes_last == last)
            column_measure(row, &figures->measures[i], figures->values[i]);
}

static void write_option(CsvRow row, const Option *option, const json_t *value, Seat seat)
{
    if (option->kind == OPTION_AMOUNTS)
        value = json_array_get(value, (size_t)seat - 1);
    if (option->kind == OPTION_CHOICE)
        column_text(row, option->key, option->about, json_string_value(value));
    else if (json_is_boolean(value))
        column_number(row, option->key, option->about, json_is_true(value));
    else
        column_number(row, option->key, option->about,
                      json_is_number(value) ? json_number_value(value) : NAN);
}

/* The columns up to "stand_in" were released, and keep their places. A game's counts are left out: they are
 * totals of its seats' columns. */
static void write_seat(CsvRow row, const Game *game, const GameResult *result, const SeatResult *seat)
{
    const GameSummary *summary = &result->summary;
    int pot = measure_index(game->measures, MEASURE_POT);
    write_place(row, result);
    column_text(row, "preset", "The version of the game that the treatment builds on", summary->preset);
    write_game_figures(row, &summary->figures, MEASURE_WORD);
    column_number(row, "seconds", "From when the table was ready to the end, without pauses",
                  summary->seconds);
    column_number(row, "players", "How many played", summary->players);
    column_number(row, "bots", "How many of them were bots. A stand-in is not counted here", summary->bots);
    write_game_figures(row, &summary->figures, MEASURE_FRACTION);
    column_number(row, "seat", "The seat, from 1", seat->seat);
    write_pseudonym(row, seat->pseudonym);
    write_seat_figures(row, &seat->figures, false);
    column_number(row, "stand_in",
                  "1 if a bot moved for this student or held their seat at the end, or if they took over a "
                  "seat that had moved, else 0. It is also 0 where timed is 0, as nothing is known then",
                  seat->stand_in);
    column_number(row, "pot", "The money on the table", pot < 0 ? NAN : summary->figures.values[pot]);
    write_names(row, result);
    column_number(row, "false_start",
                  "1 if the game was ended before the table was ready, else 0. Only rehearsals and older "
                  "releases keep such games",
                  summary->false_start);
    column_number(row, "timed",
                  "1 if the game's times and stand-ins were noted; 0 if an older release began it",
                  result->timeline.times.count > 0);
    write_seat_figures(row, &seat->figures, true);
    for (const Option *option = game->options; option->key; option++)
        if (option->about)
            write_option(row, option, json_object_get(result->options, option->key), seat->seat);
    columns_end(row);
}

void export_seats(const Room *room, CsvRow row)
{
    const Game *game = game_of(room);
    if (row.mode != ROW_CELLS) {
        write_seat(row, game, &(GameResult){.summary.figures = {game->measures}},
                   &(SeatResult){.figures = {game->seat_measures}});
        return;
    }
    FOR_EACH (result, room->class->results)
        FOR_EACH (seat, result.seats)
            write_seat(row, game, &result, &seat);
}

typedef struct {
    PlayedMove played;
    int number; /* from 1 */
    double seconds;
    const SeatResult *seat; /* NULL for chance */
    double values[MOST_MEASURES];
} Event;

static void write_event(CsvRow row, const Game *game, const GameResult *result, const Event *event)
{
    MoveText verb = event->played.move;
    verb.text[strcspn(verb.text, " ")] = '\0';
    write_place(row, result);
    write_names(row, result);
    column_number(row, "event", "Its place in the game, from 1", event->number);
    column_number(row, "seconds",
                  "From the start of the game, without pauses. Empty if an older release began it",
                  event->seconds);
    column_number(row, "seat", "The seat that moved. Empty for chance and the clock",
                  event->seat ? (double)event->seat->seat : NAN);
    write_pseudonym(row, event->seat ? event->seat->pseudonym : NULL);
    column_number(row, "stand_in", "1 if a bot or an earlier holder of the seat made this move, else 0",
                  move_is_by_stand_in(&result->timeline, event->number));
    column_text(row, "verb", "The first word of the move", verb.text);
    column_text(row, "move", "The whole move, as the game's record has it", event->played.move.text);
    for (int i = 0; game->analysis && game->analysis->move_measures[i].key; i++)
        column_measure(row, &game->analysis->move_measures[i], event->values[i]);
    columns_end(row);
}

static void write_events(CsvRow row, const GameResult *result, const Match *match)
{
    const Counts *times = &result->timeline.times;
    Match again;
    match_start_like(&again, match);
    for (Event event = {0}; match_next_move(match, &event.played);) {
        match_repeat(&again, &event.played);
        event.seconds = times->count == match->move_count ? (double)times->items[event.number] / SECOND : NAN;
        event.number++;
        event.seat = event.played.seat == CHANCE ? NULL : &result->seats.items[event.played.seat - 1];
        if (match->game->analysis)
            match->game->analysis->measure_move(again.state, event.values);
        write_event(row, match->game, result, &event);
    }
    match_free(&again);
}

int export_events(const Room *room, CsvRow row)
{
    if (row.mode != ROW_CELLS) {
        write_event(row, game_of(room), &(GameResult){0}, &(Event){0});
        return 0;
    }
    int left_out = 0;
    FOR_EACH (result, room->class->results) {
        Match match;
        if (result_replay(room, &result, &match)) {
            write_events(row, &result, &match);
            match_free(&match);
        } else {
            left_out += !result.summary.false_start;
        }
    }
    return left_out;
}
