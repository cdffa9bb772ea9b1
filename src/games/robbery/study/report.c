#include "base/memory.h"
#include "games/robbery/study/stances.h"
#include "games/robbery/study/tally.h"
#include "games/robbery/study/traits.h"
#include "sim/study.h"

#include <inttypes.h>

/* Each version is played twice: as the bots please, and with every weapon announced. */
enum { AS_THEY_PLEASE, ANNOUNCED, TRIALS_FOR_A_VERSION };

typedef struct {
    const Version *versions;
    int count;
    uint64_t seed;
    Trial *trials; /* for each version, TRIALS_FOR_A_VERSION; then for each experiment, STANCE_TRIALS */
    RobberyTally *tallies;
    Stances *experiments;
    int experiment_count;
} VersionSurvey;

static const FigurePlan VIOLENCE = {
    "violence",
    "Attacks and survivors",
    "Attacks, first strikes and survivors are for each game. A first strike is an attack on a player who had "
    "attacked nobody; pre-emptive is the part of those whose target seemed armed.",
    "Version",
    {{"violent", "Games with an attack", UNIT_RATE},
     {"attacks", "Attacks", UNIT_AMOUNT},
     {"first_strikes", "First strikes", UNIT_AMOUNT, .shares_scale = true},
     {"pre_emptive", "Pre-emptive", UNIT_RATE},
     {"survivors", "Survivors", UNIT_AMOUNT}}};

static const FigurePlan DEALS = {
    "deals",
    "Time to a deal, and its shares",
    "No deal counts the games that reached the move cap, ran out of time or fell silent; the other columns "
    "are "
    "for those with a deal. Inequality is Gini's coefficient over all seats, the eliminated too: 0 for equal "
    "shares, and 0.8 when one of five takes all.",
    "Version",
    {{"no_deal", "No deal", UNIT_RATE},
     {"moves", "Moves to a deal", UNIT_AMOUNT},
     {"offers", "Offers made", UNIT_AMOUNT},
     {"gini", "Inequality", UNIT_AMOUNT},
     {"largest_share", "Largest share", UNIT_RATE},
     {"inequality", NULL, UNIT_AMOUNT}}};

#define COLUMNS_OF_DRAWS                                                                                     \
    {                                                                                                        \
        {"gun", "Drew a gun", UNIT_RATE}, {"knife", "Drew a knife", UNIT_RATE, .shares_scale = true},        \
        {                                                                                                    \
            "nothing", "Drew nothing", UNIT_RATE, .shares_scale = true                                       \
        }                                                                                                    \
    }

static const FigurePlan DRAW_NETS = {"draw_nets",
                                     "Net, by the slip drawn",
                                     "For one seat in one game. " REPORT_NET,
                                     "Version",
                                     {{"gun", "Drew a gun", UNIT_CHANGE},
                                      {"knife", "Drew a knife", UNIT_CHANGE, .shares_scale = true},
                                      {"nothing", "Drew nothing", UNIT_CHANGE, .shares_scale = true}}};

static const FigurePlan DRAW_SOLE_WINS = {"draw_sole_wins", "Sole wins, by the slip drawn",
                                          "How often the seat was the only winner.", "Version",
                                          COLUMNS_OF_DRAWS};

static const FigurePlan DRAW_WINS = {
    "draw_wins", "Wins, by the slip drawn",
    "Slips are drawn at random, so the gaps are what the weapon itself is worth. "
    "A shared win counts for each winner.",
    "Version", COLUMNS_OF_DRAWS};

static const FigurePlan DRAW_SHARES = {
    "draw_shares", "Share of the pot, by the slip drawn",
    "The share that was agreed, kept or not: 0 for the eliminated, and with no deal.", "Version",
    COLUMNS_OF_DRAWS};

static const FigurePlan ANNOUNCERS = {
    "announcers",
    "Share of the pot, by what was said",
    "Who speaks up depends on temperament, so these gaps mix the words with the speaker.",
    "Version",
    {{"announced", "Armed, and said so", UNIT_RATE},
     {"silent", "Armed, and hid it", UNIT_RATE, .shares_scale = true},
     {"bluffed", "Unarmed, and bluffed", UNIT_RATE, .shares_scale = true}}};

static const FigurePlan ANNOUNCING = {
    "announcing",
    "What announcing is worth",
    "Every deal was played again with each armed player made to announce the weapon as their first move. "
    "This is "
    "what it changed for them, in percentage points.",
    "Version",
    {{"wins", "Wins", UNIT_POINTS}, {"share", "Share of the pot", UNIT_POINTS, .shares_scale = true}}};

static const FigurePlan BOTS = {"bots",
                                "How each bot fared",
                                "For one seat in one game.",
                                "Bot",
                                {{"net", "Net", UNIT_CHANGE},
                                 {"sole_wins", "Sole wins", UNIT_RATE},
                                 {"wins", "Wins", UNIT_RATE},
                                 {"share", "Share of the pot", UNIT_RATE},
                                 {"attacks", "Attacks", UNIT_AMOUNT}}};

static const Trial *trial_for(const VersionSurvey *survey, int version)
{
    return &survey->trials[version * TRIALS_FOR_A_VERSION + AS_THEY_PLEASE];
}

static void see_deal(void *context, uint64_t number, const Match *matches)
{
    const VersionSurvey *survey = context;
    for (int i = 0; i < survey->count; i++, matches += TRIALS_FOR_A_VERSION)
        robbery_tally(&survey->tallies[i], trial_for(survey, i), number, &matches[AS_THEY_PLEASE],
                      &matches[ANNOUNCED]);
    for (int i = 0; i < survey->experiment_count; i++, matches += STANCE_TRIALS)
        stances_see(&survey->experiments[i], matches);
}

static const char *label_of(const VersionSurvey *survey, int version)
{
    return survey->versions[version].label;
}

static void attach(const VersionSurvey *survey, int version, const ExampleGame *example, Note *note)
{
    example_game_attach(example, &(ExampleSource){&survey->versions[version].trial, survey->seed, true},
                        note);
}

static void introduce(const VersionSurvey *survey, Report *report)
{
    report->credit = robbery_game.credit;
    text_addf(&report->title, "%s, played by bots", robbery_game.title);
    text_add(&report->about,
             "These players are bots. What they do follows from their parameters, which the last "
             "chapter shows, and says nothing about how people behave.\n");
    text_addf(&report->about,
              "%s of each version, from seed %" PRIu64 ". A game that reaches %s moves counts as no deal. ",
              word_many(survey->tallies->games, "game").value, survey->seed,
              word_count((uint64_t)survey->versions->trial.move_cap).value);
    text_add(&report->about, REPORT_INTERVALS "\n");
}

/* "5 players, 1 gun, 1 knife, the richest keeps their share" */
static char *describe(const Trial *trial)
{
    RobberyOptions options = {0};
    robbery_read_options(&trial->setup, &options, &(Error){0});
    static const char *const PAYOUTS[] = {"the richest keeps their share", "all money goes back",
                                          "everybody keeps their share"};
    Text text = {0};
    text_addf(&text, "%d players, %d %s, %d %s, %s", trial->setup.players, options.guns,
              options.guns == 1 ? "gun" : "guns", options.knives, options.knives == 1 ? "knife" : "knives",
              PAYOUTS[options.payout]);
    return text_release(&text);
}

static void add_violence(const VersionSurvey *survey, Chapter *chapter)
{
    Figure *figure = chapter_figure(chapter, &VIOLENCE);
    for (int i = 0; i < survey->count; i++) {
        const RobberyTally *tally = &survey->tallies[i];
        Estimate cells[] = {estimate_rate(tally->violent, tally->games), sample_amount(&tally->attacks),
                            sample_amount(&tally->first_strikes), sample_rate(&tally->feared),
                            sample_amount(&tally->survivors)};
        figure_row(figure, cells, "%s", label_of(survey, i))->detail = describe(&survey->versions[i].trial);
        attach(survey, i, &tally->first_strike,
               chapter_note(chapter, "%s: %s of the games see an attack.", label_of(survey, i),
                            word_estimate(cells[0], UNIT_RATE).both));
    }
}

static void add_deals(const VersionSurvey *survey, Chapter *chapter)
{
    Figure *figure = chapter_figure(chapter, &DEALS);
    for (int i = 0; i < survey->count; i++) {
        const RobberyTally *tally = &survey->tallies[i];
        const char *label = label_of(survey, i);
        Estimate cells[] = {estimate_rate(tally->no_deal, tally->games),
                            sample_amount(&tally->moves),
                            sample_amount(&tally->offers),
                            sample_amount(&tally->inequality),
                            sample_rate(&tally->largest_share),
                            sample_amount(&tally->scaled_inequality)};
        figure_row(figure, cells, "%s", label);
        if (tally->moves.count)
            attach(survey, i, &tally->calm_deal,
                   chapter_note(chapter,
                                "%s: a deal takes %.0f moves, and the largest share is %s of the pot.", label,
                                cells[1].value, word_estimate(cells[4], UNIT_RATE).both));
        if (tally->no_deal)
            attach(survey, i, &tally->stalled,
                   chapter_warn(chapter, "%s: %s of the games ended with no deal; %s reached the move cap.",
                                label, word_count(tally->no_deal).value, word_count(tally->capped).value));
    }
}

static void note_announcing(const char *label, Estimate change, Chapter *chapter)
{
    Wording points = word_estimate(change, UNIT_POINTS);
    if (estimate_is_established(change))
        chapter_note(chapter, "%s: announcing a weapon moves its owner's share by %s points.", label,
                     points.both);
    else if (change.of)
        chapter_note(chapter, "%s: whether announcing a weapon moves its owner's share is not established.",
                     label);
}

static void add_weapons(const VersionSurvey *survey, Chapter *chapter)
{
    Figure *by_net = chapter_figure(chapter, &DRAW_NETS);
    Figure *by_sole_wins = chapter_figure(chapter, &DRAW_SOLE_WINS);
    Figure *by_wins = chapter_figure(chapter, &DRAW_WINS);
    Figure *by_share = chapter_figure(chapter, &DRAW_SHARES);
    Figure *announcers = chapter_figure(chapter, &ANNOUNCERS);
    Figure *announcing = chapter_figure(chapter, &ANNOUNCING);
    for (int i = 0; i < survey->count; i++) {
        const RobberyTally *tally = &survey->tallies[i];
        const char *label = label_of(survey, i);
        Estimate nets[GROUP_COUNT], sole_wins[GROUP_COUNT], wins[GROUP_COUNT], shares[GROUP_COUNT];
        for (int group = 0; group < GROUP_COUNT; group++) {
            nets[group] = sample_mean(&tally->fortunes[group].net);
            sole_wins[group] = sample_rate(&tally->fortunes[group].sole_wins);
            wins[group] = sample_rate(&tally->fortunes[group].wins);
            shares[group] = sample_rate(&tally->fortunes[group].share);
        }
        Estimate changes[] = {sample_mean(&tally->announcing_wins), sample_mean(&tally->announcing_share)};
        figure_row(by_net, &nets[DREW_GUN], "%s", label);
        figure_row(by_sole_wins, &sole_wins[DREW_GUN], "%s", label);
        figure_row(by_wins, &wins[DREW_GUN], "%s", label);
        figure_row(by_share, &shares[DREW_GUN], "%s", label);
        figure_row(announcers, &shares[ARMED_AND_SAID_SO], "%s", label);
        figure_row(announcing, changes, "%s", label);
        note_announcing(label, changes[1], chapter);
    }
}

static void add_bots(const VersionSurvey *survey, Chapter *chapter)
{
    Figure *figure = chapter_figure(chapter, &BOTS);
    for (int i = 0; i < survey->count; i++) {
        const RobberyTally *tally = &survey->tallies[i];
        const Trial *trial = trial_for(survey, i);
        FOR_EACH_SEAT (seat, trial_first_seats(trial))
            figure_row(figure,
                       (Estimate[]){sample_mean(&tally->by_seat[seat].net),
                                    sample_rate(&tally->by_seat[seat].sole_wins),
                                    sample_rate(&tally->by_seat[seat].wins),
                                    sample_rate(&tally->by_seat[seat].share),
                                    sample_amount(&tally->attacks_by_seat[seat])},
                       "%s: %d × %s", label_of(survey, i), seats_count(trial_seats_like(trial, seat)),
                       entrant_name(trial->seats[seat]));
    }
}

static void add_stances(const VersionSurvey *survey, Chapter *chapter)
{
    if (!survey->experiment_count) {
        chapter_note(chapter,
                     "This experiment needs a weapon in the pile, and a built-in bot in every seat.");
        return;
    }
    stances_write_up(survey->experiments, survey->experiment_count, chapter);
    chapter_note(chapter, REPORT_ONLY_BOTS);
}

static void write_up(const VersionSurvey *survey, Report *report)
{
    introduce(survey, report);
    add_stances(survey, report_chapter(report, "Hidden, announced or as a threat"));
    add_weapons(survey, report_chapter(report, "What a weapon is worth"));
    add_violence(survey, report_chapter(report, "Violence"));
    add_deals(survey, report_chapter(report, "Deals"));
    add_bots(survey, report_chapter(report, "Temperaments"));
    robbery_add_traits(survey->trials, survey->count * TRIALS_FOR_A_VERSION,
                       report_chapter(report, "The bots' parameters"));
}

/* One experiment serves all versions that differ only in what it varies, and is named after the last. */
static bool needs_experiment(const VersionSurvey *survey, int version)
{
    for (int later = version + 1; later < survey->count; later++)
        if (stances_are_alike(trial_for(survey, version), trial_for(survey, later)))
            return false;
    return stances_suit(trial_for(survey, version));
}

static bool run(const Batch *batch, const StudyPlan *plan, Report *report, Error *error)
{
    const Version *versions = plan->versions;
    int count = plan->count;
    Trial *trials = allocate((size_t)count * (TRIALS_FOR_A_VERSION + STANCE_TRIALS) * sizeof *trials);
    VersionSurvey survey = {versions,
                            count,
                            batch->seed,
                            trials,
                            allocate((size_t)count * sizeof *survey.tallies),
                            allocate((size_t)count * sizeof *survey.experiments)};
    for (int i = 0; i < count; i++) {
        Trial *pair = &trials[i * TRIALS_FOR_A_VERSION];
        pair[AS_THEY_PLEASE] = pair[ANNOUNCED] = robbery_by_temperament(&versions[i].trial);
        pair[ANNOUNCED].prompt = announce_weapon;
    }
    int trial_count = count * TRIALS_FOR_A_VERSION;
    for (int i = 0; i < count; i++)
        if (needs_experiment(&survey, i)) {
            stances_plan(&survey.experiments[survey.experiment_count++], versions[i].label,
                         trial_for(&survey, i), &trials[trial_count]);
            trial_count += STANCE_TRIALS;
        }
    bool played = batch_observe(batch, trials, trial_count, (Observer){see_deal, &survey}, error);
    if (played)
        write_up(&survey, report);
    for (int i = 0; i < count; i++) {
        robbery_tally_free(&survey.tallies[i]);
        stances_free(&survey.experiments[i]);
    }
    free(survey.experiments);
    free(survey.tallies);
    free(trials);
    return played;
}

const Study robbery_study = {
    &robbery_game,
    "what a weapon is worth hidden, announced or as a threat, and attacks and deals, in every combination of "
    "--players, --bots and --sweep. When "
    "none of those varies, the designer's three presets are compared.",
    run,
};
