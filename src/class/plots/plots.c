#include "class/plots/plots.h"

#include "base/json_in.h"
#include "base/json_out.h"
#include "class/plots/cell.h"
#include "class/results.h"
#include "class/survey/tally.h"
#include "class/treatments.h"
#include "room/outbox.h"
#include "room/table.h"

#include <stdio.h>

static const char *const GAME_CHOICES[] = {"students", "with_bots", "rehearsal", NULL};
static const char *const UNITS[] = {"rate", "amount", "change", "seconds", "scale"};

/* Older releases numbered rounds by table, and a damaged store could hold any number. */
enum { MOST_ROUNDS = 500 };

static void add_part(PlotPart *sum, PlotPart part)
{
    if (!isnan(part.amount) && !isnan(part.out_of))
        *sum = (PlotPart){sum->amount + part.amount, sum->out_of + part.out_of};
}

static PlotPart count_measures(const Counter *counter, const GameResult *game)
{
    const Plot *plot = counter->plot;
    Measured measured = {game->summary.figures.values, .seconds = game->summary.seconds};
    PlotPart sum = {0};
    if (!plot->groups && game->summary.round != counter->group + 1)
        return sum;
    if (plot->scope == OVER_GAMES) {
        add_part(&sum, plot->count(&measured, counter->group));
        return sum;
    }
    for (int i = 0; i < game->seats.count; i++) {
        const SeatResult *seat = &game->seats.items[i];
        measured.seat = seat->figures.values;
        if (plot->scope == OVER_SEATS || result_is_rehearsal(game) || !(seat->stand_in || seat_is_bot(seat)))
            add_part(&sum, plot->count(&measured, counter->group));
    }
    return sum;
}

static PlotPart count_answers(const Counter *counter, const GameResult *game)
{
    SurveyTally tally = {0};
    if (game->summary.serial)
        survey_tally_add(&tally, counter->survey, counter->question, game->summary.serial);
    if (counter->question->kind != SURVEY_SCALE)
        return (PlotPart){tally.counts[counter->group], tally.answered};
    PlotPart points = {0, tally.answered};
    for (int point = 1; point <= SURVEY_SCALE_TOP; point++)
        points.amount += point * tally.counts[point - 1];
    return points;
}

/* Each pair of series for which the first is established to be higher. */
static void write_differences(const Estimate *means, int count, Text *out)
{
    out_array(out, "established");
    for (int one = 0; one < count; one++)
        for (int other = 0; other < count; other++) {
            Estimate difference = estimate_difference(means[one], means[other]);
            if (difference.value <= 0 || !estimate_is_established(difference))
                continue;
            out_array(out, NULL);
            out_int(out, NULL, one);
            out_int(out, NULL, other);
            out_array_end(out);
        }
    out_array_end(out);
}

static void write_group(const Selection *selection, Counter counter, int group, const char *key, Text *out)
{
    ARRAY(Estimate) means = {0};
    counter.group = group;
    out_object(out, NULL);
    out_string(out, "key", key);
    out_array(out, "cells");
    FOR_EACH (series, selection->series)
        ARRAY_ADD(means, cell_write(&counter, &series, out));
    out_array_end(out);
    write_differences(means.items, means.count, out);
    out_object_end(out);
    ARRAY_CLEAR(means);
}

static void begin_plot(const char *key, PlotUnit unit, Text *out)
{
    out_object(out, NULL);
    out_string(out, "key", key);
    out_string(out, "unit", UNITS[unit]);
}

static void write_game_plot(const Selection *selection, const Plot *plot, Text *out)
{
    Counter counter = {count_measures, plot->unit, .plot = plot};
    begin_plot(plot->key, plot->unit, out);
    out_bool(out, "by_round", !plot->groups);
    out_array(out, "groups");
    for (int i = 0; plot->groups ? plot->groups[i] != NULL : i < selection->last_round && i < MOST_ROUNDS;
         i++) {
        char round[16];
        snprintf(round, sizeof round, "%d", i + 1);
        write_group(selection, counter, i, plot->groups ? plot->groups[i] : round, out);
    }
    out_array_end(out);
    out_object_end(out);
}

static bool has_too_few(const Series *series, const Counter *counter)
{
    SurveyTally tally = {0};
    FOR_EACH (table, series->tables)
        FOR_EACH (game, table.games)
            tally.answered += (int)count_answers(counter, game).out_of;
    return tally.answered > 0 && !survey_tally_may_show(&tally);
}

static void write_question_plot(const Selection *selection, const Class *class,
                                const SurveyQuestion *question, Text *out)
{
    Counter counter = {count_answers, question->kind == SURVEY_SCALE ? PLOT_SCALE : PLOT_RATE,
                       .survey = &class->survey, .question = question};
    begin_plot(question->id, counter.unit, out);
    /* If one treatment's answers can't be shown, the others' would give them away beside those of all. */
    Selection all = selection_make(class, selection->choice, false);
    bool is_pooled = false;
    FOR_EACH (series, selection->series)
        is_pooled |= has_too_few(&series, &counter);
    selection = is_pooled ? &all : selection;
    out_bool(out, "pooled", is_pooled);
    codec_write(SurveyQuestion_codec(), question, "question", out);
    out_array(out, "groups");
    if (question->kind == SURVEY_CHOICE)
        for (int i = 0; i < question->choices.count && i < SURVEY_MOST_CHOICES; i++)
            write_group(selection, counter, i, question->choices.items[i].key, out);
    else /* a check's tally has the right answers second */
        write_group(selection, counter, question->kind == SURVEY_CHECK, "all", out);
    out_array_end(out);
    out_object_end(out);
    selection_free(&all);
}

/* One that nobody has answered is still the teacher's to know. */
static bool is_plotted(const Class *class, const SurveyQuestion *question)
{
    Counter counter = {.survey = &class->survey, .question = question};
    FOR_EACH (game, class->results)
        if (question->kind != SURVEY_TEXT && count_answers(&counter, &game).out_of > 0)
            return true;
    return false;
}

static void write_series(const Series *series, Text *out)
{
    int games = 0, stand_ins = 0;
    FOR_EACH (table, series->tables)
        FOR_EACH (game, table.games) {
            games++;
            stand_ins += result_has_stand_in(game);
        }
    out_object(out, NULL);
    if (series->treatment)
        codec_write(Treatment_codec(), series->treatment, "treatment", out);
    out_int(out, "tables", series->tables.count);
    out_int(out, "games", games);
    out_int(out, "with_stand_ins", stand_ins);
    out_int(out, "left_out", series->left_out);
    out_object_end(out);
}

static void write_plots(const Room *room, const Selection *selection, Text *out)
{
    const Class *class = room->class;
    const Analysis *analysis = table_numbered(room, 1)->plan.game->analysis;
    out_string(out, "games", GAME_CHOICES[selection->choice]);
    out_int(out, "least_tables", LEAST_DEALS_TO_JUDGE);
    out_array(out, "series");
    FOR_EACH (series, selection->series)
        write_series(&series, out);
    out_array_end(out);
    out_array(out, "plots");
    for (int i = 0; analysis && analysis->plots[i].key; i++)
        if (analysis->plots[i].groups || selection->choice != GAMES_REHEARSED)
            write_game_plot(selection, &analysis->plots[i], out);
    FOR_EACH (question, class->survey.questions)
        if (selection->choice != GAMES_REHEARSED && is_plotted(class, &question))
            write_question_plot(selection, class, &question, out);
    out_array_end(out);
}

bool on_plots(Message *message, Error *error)
{
    Room *room = message->room;
    Role role = message->client->role;
    int choice = GAMES_OF_STUDENTS;
    if (!room->class)
        return fail(error, "not_a_class", "this room is not a class");
    if (role.kind != ROLE_TEACHER && !(role.kind == ROLE_SPECTATOR && role.table == 0))
        return fail(error, "not_host", "only the teacher and those who watch the whole class get its plots");
    if (!in_choice(message->json, "games", GAME_CHOICES, &choice, error))
        return false;
    results_complete(room);
    Selection selection = selection_make(room->class, (GameChoice)choice,
                                         treatments_are_shown(room->class, role.kind == ROLE_TEACHER));
    Text out = outgoing_begin("plots");
    write_plots(room, &selection, &out);
    post(room, message->client, &out);
    selection_free(&selection);
    return true;
}
