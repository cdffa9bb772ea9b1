/* `league` measures how far The Robbery's bots can be exploited, and `league train` finds the numbers of
 * `strong`. Both are seeded, and give the same figures every time. */
#include "base/memory.h"
#include "games/robbery/rules/robbery.h"
#include "scripts.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

enum {
    POPULATION = 24,
    SURVIVORS = 6,
    ROUNDS = 2,
    FINAL_SEED = 1000000,
    FINAL_GAMES = 12000,
    LEAGUE_GAMES = 5000
};

/* A script or a temperament, whose traits are ints. */
typedef struct {
    union {
        Script script;
        Temperament temperament;
    };
    double fitness;
} Candidate;

typedef struct Search Search;
struct Search {
    const Trait *traits;
    int generations, games;
    double (*fitness)(const Search *search, const Candidate *candidate, uint64_t seed, int games);
    const Bot *opponent;
    const Candidate *exploiters; /* scripts */
    int exploiter_count;
};

static const Bot *named(const char *name)
{
    return bot_find(&robbery_game, name, &(Error){0});
}

static int trait_of(const Candidate *candidate, const Trait *trait)
{
    int value = 0;
    memcpy(&value, (const char *)candidate + trait->offset, sizeof value);
    return value;
}

/* Takes some traits from the mate, and draws or nudges a few others. */
static Candidate breed(Candidate child, const Candidate *mate, const Trait *traits, Rng *rng)
{
    for (const Trait *trait = traits; trait->name; trait++) {
        int value = trait_of(rng_percent(rng, 40) ? mate : &child, trait), span = trait->most - trait->least;
        if (rng_percent(rng, 12))
            value = trait->least + rng_below(rng, span + 1);
        else if (rng_percent(rng, 15))
            value += rng_below(rng, 2 * (span / 4) + 3) - span / 4 - 1;
        value = value < trait->least ? trait->least : value > trait->most ? trait->most : value;
        memcpy((char *)&child + trait->offset, &value, sizeof value);
    }
    return child;
}

/* The fittest first. All play the same deals. */
static void rank(const Search *search, Candidate *candidates, int count, uint64_t seed, int games)
{
    for (int i = 0; i < count; i++) {
        Candidate candidate = candidates[i];
        candidate.fitness = search->fitness(search, &candidate, seed, games);
        int place = i;
        for (; place > 0 && candidates[place - 1].fitness < candidate.fitness; place--)
            candidates[place] = candidates[place - 1];
        candidates[place] = candidate;
    }
}

/* Each generation plays new deals, so that none survives on luck. The first `founders` are given. */
static Candidate evolve(const Search *search, Candidate population[POPULATION], int founders, uint64_t seed)
{
    assert(founders > 0);
    Rng rng = rng_seeded(seed, 0);
    for (int generation = 0; generation < search->generations; generation++) {
        int parents = generation ? SURVIVORS : founders;
        for (int i = parents; i < POPULATION; i++) {
            const Candidate *mate = &population[rng_below(&rng, parents)];
            population[i] = breed(population[i % parents], mate, search->traits, &rng);
        }
        rank(search, population, POPULATION, rng_next(&rng), search->games);
    }
    rank(search, population, SURVIVORS, rng_next(&rng), 5 * search->games);
    return population[0];
}

static void print_traits(const Candidate *candidate, const Trait *traits)
{
    for (const Trait *trait = traits; trait->name; trait++)
        printf(".%s = %d%s", trait->name, trait_of(candidate, trait), trait[1].name ? ", " : "\n");
    fflush(stdout);
}

static double script_fitness(const Search *search, const Candidate *candidate, uint64_t seed, int games)
{
    Bot bot = script_bot(&candidate->script);
    return league_score(&bot, search->opponent, seed, games).net;
}

static Candidate best_script(const Bot *opponent, uint64_t seed)
{
    Candidate population[POPULATION];
    int count = 0;
    for (; SCRIPTS[count].name; count++)
        population[count] = (Candidate){.script = SCRIPTS[count].script};
    return evolve(&(Search){SCRIPT_TRAITS, 5, 500, script_fitness, opponent}, population, count, seed);
}

/* What it wins from `normal` and from the last champion, less what the scripts that beat its forerunners win
 * from it. */
static double temperament_fitness(const Search *search, const Candidate *candidate, uint64_t seed, int games)
{
    Bot bot = temperament_bot(&candidate->temperament);
    double fitness = league_score(&bot, named("normal"), seed, games).net +
                     league_score(&bot, search->opponent, seed, games / 2).net / 2;
    for (int i = 0; i < search->exploiter_count; i++) {
        Bot script = script_bot(&search->exploiters[i].script);
        fitness -= league_score(&script, &bot, seed, games / 2 / search->exploiter_count).net / 2 /
                   search->exploiter_count;
    }
    return fitness;
}

/* Starts from the four characters. In each round a script is bred against the champion, and a new champion
 * against all such scripts. */
static void train(void)
{
    Candidate population[POPULATION], exploiters[ROUNDS];
    int founders = 0;
    for (Seat seat = 1; seat <= 4; seat++)
        population[founders++] = (Candidate){.temperament = *temperament_of(named("normal"), seat)};
    for (int round = 0; round < ROUNDS; round++, founders = SURVIVORS) {
        Temperament champion = population[0].temperament;
        Bot bot = temperament_bot(&champion);
        exploiters[round] = best_script(&bot, (uint64_t)round);
        Search search = {TRAITS, 8, round ? 1200 : 400, temperament_fitness, &bot, exploiters, round + 1};
        evolve(&search, population, founders, (uint64_t)round);
        printf("round %d: ", round + 1);
        print_traits(&population[0], TRAITS);
    }
}

static void print_score(const Bot *one, const Bot *four, int games)
{
    Score score = league_score(one, four, FINAL_SEED, games);
    printf(" %+5.1f ± %.1f |", score.net, 1.96 * score.error);
    fflush(stdout);
}

static double rival_fitness(const Search *search, const Candidate *candidate, uint64_t seed, int games)
{
    Bot bot = temperament_bot(&candidate->temperament);
    return league_score(&bot, search->opponent, seed, games).net;
}

/* What a search finds is measured on deals that it has not seen. */
static void measure(void)
{
    const Bot *opponents[] = {named("strong"), named("normal"), named("peacemaker")};
    Candidate best[COUNT_OF(opponents)],
        rivals[POPULATION] = {{.temperament = *temperament_of(opponents[0], 1)}};
    printf("| Net against four | strong | normal | peacemaker |\n|---|--:|--:|--:|\n| strong |");
    for (int i = 0; i < COUNT_OF(opponents); i++)
        print_score(opponents[0], opponents[i], FINAL_GAMES);
    for (const NamedScript *entry = SCRIPTS; entry->name; entry++) {
        Bot bot = script_bot(&entry->script);
        printf("\n| %s |", entry->name);
        for (int i = 0; i < COUNT_OF(opponents); i++)
            print_score(&bot, opponents[i], entry->script.demand ? LEAGUE_GAMES / 10 : LEAGUE_GAMES);
    }
    printf("\n| the best script found |");
    for (int i = 0; i < 2; i++) {
        best[i] = best_script(opponents[i], FINAL_SEED + 1);
        Bot bot = script_bot(&best[i].script);
        print_score(&bot, opponents[i], FINAL_GAMES);
    }
    printf(" |\n| the best temperament found |");
    Candidate rival =
        evolve(&(Search){TRAITS, 5, 600, rival_fitness, opponents[0]}, rivals, 1, FINAL_SEED + 2);
    Bot bot = temperament_bot(&rival.temperament);
    print_score(&bot, opponents[0], FINAL_GAMES);
    printf(" | |\n\n");
    for (int i = 0; i < 2; i++) {
        printf("against %s: ", opponents[i]->name);
        print_traits(&best[i], SCRIPT_TRAITS);
    }
    printf("against strong: ");
    print_traits(&rival, TRAITS);
}

int main(int count, char **arguments)
{
    if (count > 1 && strcmp(arguments[1], "train") == 0)
        train();
    else
        measure();
    return 0;
}
