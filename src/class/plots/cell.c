#include "class/plots/cell.h"

#include "base/json_out.h"
#include "class/results.h"
#include "class/survey/tally.h"

#include <math.h>

/* A sample holds whole sums, so fractions are summed in millionths. */
enum { WHOLE = 1000000 };

typedef struct {
    PlotPart sum;
    int games;
    bool has_bot; /* or a stand-in */
} Dot;

static Dot dot_of(const Counter *counter, const ObservedTable *table)
{
    Dot dot = {0};
    FOR_EACH (game, table->games) {
        PlotPart part = counter->count(counter, game);
        if (!(part.out_of > 0))
            continue;
        dot.sum = (PlotPart){dot.sum.amount + part.amount, dot.sum.out_of + part.out_of};
        dot.games++;
        dot.has_bot |= game->summary.bots > 0 || result_has_stand_in(game);
    }
    return dot;
}

static bool may_show(const Counter *counter, double out_of)
{
    return !counter->question || survey_tally_may_show(&(SurveyTally){.answered = (int)out_of});
}

static Estimate estimate_of(const Sample *sample, PlotUnit unit)
{
    Estimate estimate = (unit == PLOT_RATE                             ? sample_rate
                         : unit == PLOT_AMOUNT || unit == PLOT_SECONDS ? sample_amount
                                                                       : sample_mean)(sample);
    /* A few tables can agree by luck, but they never tell more than as many people asked apart. */
    if (unit == PLOT_RATE) {
        Estimate apart = estimate_rate((uint64_t)(sample->x / WHOLE), (uint64_t)(sample->y / WHOLE));
        estimate.low = fmin(estimate.low, apart.low);
        estimate.high = fmax(estimate.high, apart.high);
    }
    /* One table says nothing of how tables differ, and tables that agree exactly say too little. */
    if (sample->count < 2 || estimate.low == estimate.high)
        estimate.low = estimate.high = NAN;
    return estimate;
}

static void write_dot(const Dot *dot, const ObservedTable *table, Text *out)
{
    out_object(out, NULL);
    out_int(out, "table", table->games.items[0]->summary.table);
    out_real(out, "value", dot->sum.amount / dot->sum.out_of);
    if (dot->has_bot)
        out_bool(out, "bot", true);
    out_object_end(out);
}

Estimate cell_write(const Counter *counter, const Series *series, Text *out)
{
    Sample sample = {0};
    int games = 0, withheld = 0;
    double out_of = 0;
    out_object(out, NULL);
    out_array(out, "dots");
    FOR_EACH (table, series->tables) {
        Dot dot = dot_of(counter, &table);
        if (!dot.games)
            continue;
        sample_add(&sample, llround(dot.sum.amount * WHOLE), llround(dot.sum.out_of * WHOLE));
        games += dot.games;
        out_of += dot.sum.out_of;
        if (may_show(counter, dot.sum.out_of))
            write_dot(&dot, &table, out);
        else
            withheld++;
    }
    out_array_end(out);
    Estimate mean = estimate_of(&sample, counter->unit);
    /* The interval would give away the dots that are withheld. */
    if (withheld)
        mean = (Estimate){may_show(counter, out_of) ? mean.value : NAN, NAN, NAN, mean.of};
    out_real(out, "mean", mean.value);
    out_real(out, "low", mean.low);
    out_real(out, "high", mean.high);
    out_int(out, "tables", (int64_t)sample.count);
    out_int(out, "games", games);
    out_int(out, "count", llround(out_of));
    out_object_end(out);
    return mean;
}
