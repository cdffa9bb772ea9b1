/* How often players stay, and how often nobody does, in each version of the table. */
#include "sim/study.h"

#include "base/memory.h"

extern const Game higher_game;

typedef struct {
    Sample stayed, nobody;
} HigherTally;

typedef struct {
    int count;
    HigherTally *tallies;
} HigherSurvey;

static const FigurePlan STAYING = {
    "staying",
    "Who stays",
    "Nobody wins when all have folded.",
    "Version",
    {{"stayed", "Players who stay", UNIT_RATE}, {"nobody", "Nobody wins", UNIT_RATE}}};

static void see_deal(void *context, uint64_t number, const Match *matches)
{
    (void)number;
    const HigherSurvey *survey = context;
    for (int i = 0; i < survey->count; i++) {
        sample_add(&survey->tallies[i].stayed, (int)match_measure(&matches[i], NO_SEAT, "stayed"),
                   matches[i].players);
        sample_add(&survey->tallies[i].nobody, !match_status(&matches[i]).winners, 1);
    }
}

static bool run(const Batch *batch, const StudyPlan *plan, Report *report, Error *error)
{
    HigherSurvey survey = {plan->count, allocate((size_t)plan->count * sizeof *survey.tallies)};
    Trial *trials = allocate((size_t)plan->count * sizeof *trials);
    for (int i = 0; i < plan->count; i++)
        trials[i] = plan->versions[i].trial;
    bool played = batch_observe(batch, trials, plan->count, (Observer){see_deal, &survey}, error);
    report->credit = higher_game.credit;
    text_addf(&report->title, "%s, played by bots", higher_game.title);
    text_add(&report->about, REPORT_INTERVALS "\n");
    Figure *figure = chapter_figure(report_chapter(report, "Results"), &STAYING);
    for (int i = 0; i < plan->count; i++)
        figure_row(
            figure,
            (Estimate[]){sample_rate(&survey.tallies[i].stayed), sample_rate(&survey.tallies[i].nobody)},
            "%s", plan->versions[i].label);
    free(trials);
    free(survey.tallies);
    return played;
}

const Study higher_study = {&higher_game, "how often players stay.", run};
