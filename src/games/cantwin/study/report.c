#include "games/cantwin/study/report.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "games/cantwin/study/chapter.h"
#include "sim/lineup.h"

#include <inttypes.h>
#include <string.h>

enum { LEAST_RECOMMENDED = 4, MOST_RECOMMENDED = 7 };

/* The trials that are played at each size of table. The last is left out when there is no second deck. */
enum { MAIN_TRIAL, FIRST_SKILL_TRIAL, RIVAL_TRIAL = FIRST_SKILL_TRIAL + SKILL_COUNT };

typedef struct {
    const StudyPlan *study;
    int trials_for_a_size;
    CantWinTally *tallies; /* one for each size */
} DeckSurvey;

static const FigurePlan SIZES = {
    "tables",
    "The deck as a whole",
    "Skill is how many times as often the normal bot wins as each of its rivals, who pick at random.",
    "Table",
    {{"nobody", "Nobody wins", UNIT_RATE},
     {"best_card", "Best card wins", UNIT_RATE},
     {"worst_card", "Worst card wins", UNIT_RATE, .shares_scale = true},
     {"skill", "Skill", UNIT_TIMES}}};

static const Column SIZE_COLUMNS[CANTWIN_MOST_SEATS + 1] = {
    [3] = {"players_3", "3 players"}, {"players_4", "4 players"},  {"players_5", "5 players"},
    {"players_6", "6 players"},       {"players_7", "7 players"},  {"players_8", "8 players"},
    {"players_9", "9 players"},       {"players_10", "10 players"}};

static void see_deal(void *context, uint64_t number, const Match *matches)
{
    const DeckSurvey *survey = context;
    for (int size = 0; size < survey->study->count; size++, matches += survey->trials_for_a_size) {
        CantWinTally *tally = &survey->tallies[size];
        tally_game(tally, number, &matches[MAIN_TRIAL]);
        for (int bot = 0; bot < SKILL_COUNT; bot++)
            tally_skill(&tally->skill[bot], &matches[FIRST_SKILL_TRIAL + bot]);
        if (survey->study->rival)
            tally_rival(&tally->rival, &matches[MAIN_TRIAL], &matches[RIVAL_TRIAL]);
    }
}

static void plan_trials(const Trial *main, Deck *rival, Trial *trials)
{
    trials[MAIN_TRIAL] = *main;
    for (int bot = 0; bot < SKILL_COUNT; bot++) {
        Trial *trial = &trials[FIRST_SKILL_TRIAL + bot];
        *trial = trial_of(main->setup, &RANDOM_BOT);
        trial->seats[1].bot = bot_find(&cantwin_game, SKILL_BOTS[bot], &(Error){0});
    }
    if (rival) {
        trials[RIVAL_TRIAL] = *main;
        trials[RIVAL_TRIAL].setup.deck = rival;
    }
}

static void tell_deck(const StudyPlan *study, const char *path, Text *out)
{
    char name[256];
    const char *unnamed = study->from_command_line ? "the shipped deck" : "your deck";
    unicode_copy_printable(name, sizeof name, path ? path : unnamed);
    text_add(out, name);
}

static void introduce(const DeckSurvey *survey, uint64_t seed, Report *report)
{
    const StudyPlan *study = survey->study;
    Text *about = &report->about;
    report->credit = cantwin_game.credit;
    text_addf(&report->title, "%s: ", cantwin_game.title);
    const char *slash = study->deck_path ? strrchr(study->deck_path, '/') : NULL;
    tell_deck(study, slash ? slash + 1 : study->deck_path, &report->title);
    text_addf(about, "%s at each size of table, from seed %" PRIu64 ", between bots (",
              word_many(survey->tallies->games, "game").value, seed);
    lineup_tell(&study->versions[study->count - 1].trial, about);
    text_add(about, "). People may play otherwise. " REPORT_INTERVALS "\n");
    if (study->rival) {
        text_add(about, "The first deck, which the later chapters are about, is ");
        tell_deck(study, study->deck_path, about);
        text_add(about, ". The second is ");
        tell_deck(study, study->rival_path, about);
        text_add(about, ".\n");
    }
}

static void add_sizes(const DeckSurvey *survey, Chapter *chapter)
{
    Figure *figure = chapter_figure(chapter, &SIZES);
    for (int size = 0; size < survey->study->count; size++) {
        const Setup *setup = &survey->study->versions[size].trial.setup;
        const CantWinTally *tally = &survey->tallies[size];
        const Loot *loot = &setup->deck->loot;
        figure_row(figure,
                   (Estimate[]){estimate_rate(tally->nobody, tally->games),
                                estimate_rate(tally->cards[tally_best_card(tally, loot)].wins, tally->games),
                                estimate_rate(tally->cards[tally_worst_card(tally, loot)].wins, tally->games),
                                sample_ratio(&tally->skill[SKILL_NORMAL].ratio)},
                   "%d players", setup->players);
    }
}

static void add_wins_by_size(const DeckSurvey *survey, Chapter *chapter)
{
    const StudyPlan *study = survey->study;
    FigurePlan plan = {"wins", "Which cards win", "The games that are won with each card on top.", "Card"};
    for (int size = 0; size < study->count; size++) {
        plan.columns[size] = SIZE_COLUMNS[study->versions[size].trial.setup.players];
        plan.columns[size].shares_scale = size > 0;
    }
    Figure *figure = chapter_figure(chapter, &plan);
    const Deck *deck = study->versions->trial.setup.deck;
    FOR_EACH_CARD (card, loot_all(&deck->loot)) {
        Estimate wins[MOST_COLUMNS];
        for (int size = 0; size < study->count; size++)
            wins[size] = estimate_rate(survey->tallies[size].cards[card].wins, survey->tallies[size].games);
        figure_card_row(figure, wins, deck, card);
    }
}

/* "Card 4 (Piggy Bank) seldom wins with 5 and 6 players." */
static void warn_across_sizes(const DeckSurvey *survey, Card card, Standing standing, Chapter *chapter)
{
    const StudyPlan *study = survey->study;
    const Deck *deck = study->versions->trial.setup.deck;
    SeatSet sizes = 0;
    for (int size = 0; size < study->count; size++)
        if (tally_standing(&survey->tallies[size], &deck->loot, card) == standing)
            sizes |= SEAT(study->versions[size].trial.setup.players);
    if (!sizes)
        return;
    Text text = {0};
    deck_tell_card(deck, card, &text);
    text_addf(&text, " %s with ", STANDING_WORDS[standing]);
    FOR_EACH_SEAT (players, sizes) {
        text_add_list_joint(&text, seats_count(sizes & seats_all(players - 1)), seats_count(sizes));
        text_addf(&text, "%d", players);
    }
    chapter_warn(chapter, "Card %s players.", text.bytes);
    text_free(&text);
}

static void add_overview(const DeckSurvey *survey, Chapter *chapter)
{
    add_sizes(survey, chapter);
    if (survey->study->count == 1)
        return;
    add_wins_by_size(survey, chapter);
    FOR_EACH_CARD (card, loot_all(&survey->study->versions->trial.setup.deck->loot))
        for (Standing standing = CARD_NEVER_WINS; standing <= CARD_IS_STRONG; standing++)
            warn_across_sizes(survey, card, standing, chapter);
    if (!chapter->notes)
        chapter_note(chapter, "No card was found to win far more or far less often than the rest.");
}

static void write_up(const DeckSurvey *survey, uint64_t seed, Report *report)
{
    const StudyPlan *study = survey->study;
    introduce(survey, seed, report);
    add_overview(survey, report_chapter(report, "At a glance"));
    for (int size = 0; study->rival && size < study->count; size++)
        cantwin_rival_chapter(&survey->tallies[size], &study->versions[size].trial.setup, study->rival,
                              report);
    for (int size = 0; size < study->count; size++) {
        ExampleSource source = {&study->versions[size].trial, seed, study->from_command_line,
                                study->deck_path};
        cantwin_chapter(&survey->tallies[size], &source, report);
    }
}

/* Plays the batch at each size of table. */
static bool run(const Batch *batch, const StudyPlan *study, Report *report, Error *error)
{
    DeckSurvey survey = {study, RIVAL_TRIAL + (study->rival != NULL),
                         allocate((size_t)study->count * sizeof *survey.tallies)};
    int trial_count = study->count * survey.trials_for_a_size;
    Trial *trials = allocate((size_t)trial_count * sizeof *trials);
    for (int size = 0; size < study->count; size++)
        plan_trials(&study->versions[size].trial, study->rival, &trials[size * survey.trials_for_a_size]);
    bool played = batch_observe(batch, trials, trial_count, (Observer){see_deal, &survey}, error);
    if (played)
        write_up(&survey, batch->seed, report);
    for (int size = 0; size < study->count; size++)
        tally_free(&survey.tallies[size]);
    free(survey.tallies);
    free(trials);
    return played;
}

/* The recommended sizes of table, as far as the deck has the cards; else the one that it has. */
static SeatSet usual_sizes(Deck *deck)
{
    int least = CANTWIN_LEAST_SEATS;
    int most = least;
    game_player_range(&(Setup){&cantwin_game, .deck = deck}, &least, &most, &(Error){0});
    SeatSet recommended = seats_all(MOST_RECOMMENDED) & ~seats_all(LEAST_RECOMMENDED - 1);
    return most < LEAST_RECOMMENDED ? SEAT(most) : recommended & seats_all(most);
}

bool cantwin_report_page(Deck *deck, int games, Text *page, Error *error)
{
    Version versions[CANTWIN_MOST_SEATS];
    StudyPlan study = {versions};
    FOR_EACH_SEAT (players, usual_sizes(deck))
        versions[study.count++].trial =
            trial_of((Setup){&cantwin_game, players, .deck = deck}, bot_find(&cantwin_game, "normal", error));
    Report report = {0};
    bool played = run(&(Batch){USUAL_SEED, .games = (uint64_t)games, .threads = 1}, &study, &report, error);
    if (played)
        report_write_html(&report, page);
    report_free(&report);
    return played;
}

const Study cantwin_study = {
    &cantwin_game,
    "which cards win, who knocks out whom, seats, guns and skill, at 4 to 7 players.",
    run,
    usual_sizes,
};
