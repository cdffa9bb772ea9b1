#include "class/plots/selection.h"

#include "class/results.h"
#include "class/treatments.h"

/* A treatment that was edited between rounds is another, though it kept its name. */
static Series *series_for(Selection *selection, const Treatment *treatment)
{
    for (int i = 0; i < selection->series.count; i++) {
        const Treatment *other = selection->series.items[i].treatment;
        if (!treatment ||
            (strcmp(treatment->name, other->name) == 0 && json_equal(treatment->options, other->options)))
            return &selection->series.items[i];
    }
    ARRAY_ADD(selection->series, (Series){treatment});
    return &ARRAY_LAST(selection->series);
}

static bool has_student(const GameResult *game, const char *pseudonym)
{
    FOR_EACH (seat, game->seats)
        if (strcmp(seat.pseudonym, pseudonym) == 0)
            return true;
    return false;
}

static bool is_same_table(const GameResult *before, const GameResult *game)
{
    if (before->summary.table != game->summary.table)
        return false;
    int stayed = 0, students = game->summary.players - game->summary.bots;
    FOR_EACH (seat, game->seats)
        stayed += !seat_is_bot(&seat) && has_student(before, seat.pseudonym);
    return students == 0 || 2 * stayed > students;
}

static ObservedTable *table_for(Series *series, const GameResult *game)
{
    for (int i = 0; i < series->tables.count; i++)
        if (is_same_table(ARRAY_LAST(series->tables.items[i].games), game))
            return &series->tables.items[i];
    ARRAY_ADD(series->tables, (ObservedTable){0});
    return &ARRAY_LAST(series->tables);
}

static void add_game(Selection *selection, const GameResult *game, bool by_treatment)
{
    if (game->summary.false_start || result_is_rehearsal(game) != (selection->choice == GAMES_REHEARSED))
        return;
    Series *series = series_for(selection, by_treatment ? &game->treatment : NULL);
    if (selection->choice == GAMES_OF_STUDENTS && game->summary.bots > 0) {
        series->left_out++;
        return;
    }
    ObservedTable *table = table_for(series, game);
    ARRAY_ADD(table->games, game);
    if (game->summary.round > selection->last_round)
        selection->last_round = game->summary.round;
}

Selection selection_make(const Class *class, GameChoice choice, bool by_treatment)
{
    const GameResults *results = &class->results;
    Selection selection = {choice};
    /* In the order of the plan, and last those that it no longer has. */
    for (int place = 0; place <= class->design.treatments.count; place++)
        for (int i = 0; i < results->count; i++) {
            int index = by_treatment ? treatment_index(&class->design, results->items[i].treatment.name) : 0;
            if (place == (index < 0 ? class->design.treatments.count : index))
                add_game(&selection, &results->items[i], by_treatment);
        }
    return selection;
}

void selection_free(Selection *selection)
{
    FOR_EACH (series, selection->series) {
        FOR_EACH (table, series.tables)
            ARRAY_CLEAR(table.games);
        ARRAY_CLEAR(series.tables);
    }
    ARRAY_CLEAR(selection->series);
}
