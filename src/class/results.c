#include "class/results.h"

#include "base/json_out.h"
#include "class/pseudonyms.h"
#include "class/rounds.h"
#include "class/treatments.h"
#include "room/journal.h"
#include "room/timers.h"

#include <math.h>

enum { MOST_RESULTS = 200 };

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

/* The talk before the table is ready does not count. */
static int seconds_played(const Room *room, const Table *table)
{
    if (match_status(&table->match).chance == CHANCE_WHEN_READY)
        return 0;
    return (int)((later(0, table_time(room, table) - table->began_at) + SECOND / 2) / SECOND);
}

void results_add(Room *room, const Table *table, int number)
{
    const Match *match = &table->match;
    char id[GAME_ID_SIZE];
    game_id(room, number, id);
    GameResult result = {{
        .table = table->live.number,
        .round = table->rehearsal || is_false_start(table) ? 0 : table->round,
        .preset = copy_string(treatment_preset(match->game, &table->treatment)),
        .id = number ? copy_string(id) : NULL,
        .players = match->players,
        .seconds = seconds_played(room, table),
        .figures = figures_of(match, NO_SEAT),
    }};
    FOR_EACH_SEAT (seat, seats_all(match->players)) {
        Person *person = table->live.seated[seat];
        Text pseudonym = {0};
        text_addf(&pseudonym, "%s %d", person->level ? "Bot" : "Student",
                  person->level ? person->id : pseudonym_of(room, person));
        ARRAY_ADD(result.seats, ((SeatResult){seat, text_release(&pseudonym), figures_of(match, seat)}));
        ARRAY_ADD(result.summary.payoffs, match->game->payoff(match->state, seat));
        result.summary.bots += person->level != NULL;
    }
    GameResults *results = &room->class->results;
    ARRAY_ADD(*results, result);
    text_free(&room->class->live.results);
    if (results->count > MOST_RESULTS) {
        codec_free(GameResult_codec(), &results->items[0]);
        ARRAY_REMOVE(*results, 0);
    }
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

static void write_summaries(const GameResults *results, Text *out)
{
    out_array(out, NULL);
    FOR_EACH (result, *results) {
        out_object(out, NULL);
        codec_write_keys(GameSummary_codec(), &result.summary, out);
        if (result.seats.count > 0)
            write_lists(&result.seats, out);
        out_object_end(out);
    }
    out_array_end(out);
}

void results_write(Class *class, Text *out)
{
    if (!class->live.results.length)
        write_summaries(&class->results, &class->live.results);
    out_json(out, "results", class->live.results.bytes);
}
