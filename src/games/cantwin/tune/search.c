/* Each round, cheap forecasts propose a challenger, and the goal's bots decide whether it beats the leader.
 * Early rounds are short, since gross faults show in few games. Where a climb ends depends much on its first
 * steps, so once it is stuck the search climbs again from the deck as it was given. */
#include "base/memory.h"
#include "games/cantwin/tune/proposal.h"

#include <math.h>

enum { USUAL_GAMES = 120000, USUAL_CARDS = 20 };

/* A round's games, at each table and for each card of the deck. */
enum { FIRST_GAMES = 60, GAMES_FOR_FULL_EFFORT = 400, MOST_GAMES = 1000 };
enum { GROWTH_ONE_IN = 5, FIRST_ROUND_ONE_IN = 12, FRUITLESS_ROUNDS_THAT_END_A_CLIMB = 4 };

typedef struct {
    Draft draft;
    Figures figures;
} Contender;

typedef struct {
    Tuning tuning;
    const Budget *budget;
    Rng rng;
    uint64_t games_left; /* at each table */
    bool stopped, satisfied;
    int fruitless_rounds;
    Contender given, best, leader, challenger; /* the leader is the best of this climb */
} Search;

bool tune_measure(Deck *deck, const Goal *goal, const Batch *batch, Figures *figures, Error *error)
{
    for (int table = 0; table < goal->table_count; table++) {
        Trial trial = trial_of((Setup){&cantwin_game, goal->players[table], goal->options, deck}, goal->bot);
        Counts counts;
        if (!batch_count(batch, &trial, &counts, error))
            return false;
        counts_add(&figures->tables[table], &counts);
    }
    return true;
}

static bool proceed(void *context, uint64_t more_games)
{
    Search *search = context;
    const Watch *watch = &search->budget->watch;
    if (watch->proceed && !watch->proceed(watch->context, more_games))
        search->stopped = true;
    return !search->stopped;
}

static bool play_more(Search *search, Contender *contender, uint64_t games, Error *error)
{
    search->games_left -= games;
    Batch batch = {.seed = search_seed(&search->rng),
                   .games = games,
                   .threads = search->budget->threads,
                   .watch = {proceed, search}};
    Deck *deck = draft_deck(&contender->draft, &search->tuning);
    bool played = tune_measure(deck, search->tuning.goal, &batch, &contender->figures, error);
    deck_release(deck);
    return played;
}

static Balance balance_of(const Contender *contender, const Goal *goal)
{
    Balance balance = {0};
    for (int i = 0; i < goal->table_count; i++) {
        const Counts *counts = &contender->figures.tables[i];
        balance.tables[i] =
            rates_of(&contender->draft.loot, counts->card_wins, counts->nobody, counts->games);
    }
    return balance;
}

static double cost_of_figures(const Contender *contender, const Tuning *tuning)
{
    Balance balance = balance_of(contender, tuning->goal);
    return cost_of_play(&balance, tuning);
}

static double cost_of(const Contender *contender, const Tuning *tuning)
{
    return cost_of_figures(contender, tuning) + cost_of_wording(&contender->draft, tuning);
}

static void announce_best(const Search *search)
{
    const Budget *budget = search->budget;
    if (!budget->on_better || search->stopped)
        return;
    int changes = cards_count(draft_difference(&search->best.draft, &(Draft){0}));
    Deck *deck = draft_deck(&search->best.draft, &search->tuning);
    budget->on_better(budget->watch.context, &(Better){deck, changes, &search->best.figures});
    deck_release(deck);
}

static void compare_leader_with_best(Search *search)
{
    bool same = !draft_difference(&search->leader.draft, &search->best.draft);
    if (!same && cost_of(&search->leader, &search->tuning) >= cost_of(&search->best, &search->tuning))
        return;
    if (same && search->leader.figures.tables[0].games < search->best.figures.tables[0].games)
        return;
    search->best = search->leader;
    if (!same)
        announce_best(search);
}

/* Plays at most `games` at each table. */
static bool play_round(Search *search, uint64_t games, Error *error)
{
    const Tuning *tuning = &search->tuning;
    Contender *leader = &search->leader;
    Contender *challenger = &search->challenger;
    double effort = fmin((double)games / tuning->deck->loot.count / GAMES_FOR_FULL_EFFORT, 1);
    Baseline baseline = {&leader->draft, balance_of(leader, tuning->goal), effort, {proceed, search}};
    *challenger = (Contender){propose(tuning, &baseline, &search->rng)};
    search->fruitless_rounds += effort >= 0.5;
    if (!draft_difference(&challenger->draft, &leader->draft)) {
        search->satisfied = effort == 1 && cost_of_play(&baseline.balance, tuning) == 0;
        return search->satisfied || play_more(search, leader, games, error);
    }
    /* A third goes to the leader, which may owe its place to luck. */
    if (!play_more(search, challenger, games - games / 3, error) ||
        !play_more(search, leader, games / 3, error))
        return false;
    if (!search->stopped && cost_of(challenger, tuning) < cost_of(leader, tuning)) {
        *leader = *challenger;
        search->fruitless_rounds = 0;
    }
    return true;
}

static uint64_t round_games(const Search *search, uint64_t for_each_card, uint64_t at_most)
{
    uint64_t games = for_each_card * (uint64_t)search->tuning.deck->loot.count;
    return games < at_most ? games : at_most;
}

static bool can_go_on(const Search *search)
{
    return search->games_left > 0 && !search->stopped && !search->satisfied;
}

static bool climb(Search *search, uint64_t games, Error *error)
{
    search->leader = search->given;
    search->fruitless_rounds = 0;
    while (can_go_on(search) && search->fruitless_rounds < FRUITLESS_ROUNDS_THAT_END_A_CLIMB) {
        games = round_games(search, MOST_GAMES, games + 1 + games / GROWTH_ONE_IN);
        if (!play_round(search, 2 * games > search->games_left ? search->games_left : games, error))
            return false;
        compare_leader_with_best(search);
    }
    return true;
}

/* A deck that meets the goal is left alone. Few games make any deck look uneven, so a near miss gets more. */
static bool judge_given(Search *search, uint64_t games, Error *error)
{
    const double near_miss = 0.6;
    Contender *given = &search->given;
    uint64_t more = round_games(search, MOST_GAMES, search->games_left / 4);
    if (!play_more(search, given, games, error) ||
        (cost_of_figures(given, &search->tuning) < near_miss && !play_more(search, given, more, error)))
        return false;
    search->satisfied = cost_of_figures(given, &search->tuning) == 0;
    return true;
}

static bool play_rounds(Search *search, Error *error)
{
    search->games_left = search->budget->games / (uint64_t)search->tuning.goal->table_count;
    uint64_t first_games = round_games(search, FIRST_GAMES, search->games_left / FIRST_ROUND_ONE_IN);
    if (!judge_given(search, first_games, error))
        return false;
    search->best = search->given;
    announce_best(search);
    while (can_go_on(search))
        if (!climb(search, first_games, error))
            return false;
    return true;
}

uint64_t tune_usual_games(const Deck *deck)
{
    int cards = deck->loot.count > USUAL_CARDS ? deck->loot.count : USUAL_CARDS;
    return (uint64_t)USUAL_GAMES * USUAL_CARDS * USUAL_CARDS / (uint64_t)(cards * cards);
}

Deck *tune_search(Deck *deck, const Goal *goal, const Budget *budget, Error *error)
{
    Search *search = allocate(sizeof *search);
    search->budget = budget;
    search->given.draft.loot = search->best.draft.loot = deck->loot;
    search->rng = rng_seeded(budget->seed, 0);
    bool all_kept = !(loot_all(&deck->loot) & ~goal->kept);
    bool done = tuning_make(&search->tuning, deck, goal, &search->rng, error) &&
                (all_kept || play_rounds(search, error));
    Deck *tuned = done ? draft_deck(&search->best.draft, &search->tuning) : NULL;
    phrasebook_free(&search->tuning.book);
    free(search);
    return tuned;
}
