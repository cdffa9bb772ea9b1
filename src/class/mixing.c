/* Simulated annealing: a swap that costs more is sometimes made, and less often as the search goes on. */
#include "class/mixing.h"

#include "base/memory.h"

#include <limits.h>
#include <math.h>
#include <string.h>

enum { MOST_SWAPS_TRIED = 60000, SWAPS_FOR_A_PAIR = 50 }; /* at each temperature */

/* In units of the grade that is being settled. */
static const double TEMPERATURES[] = {0.4, 0.33, 0.28, 0.24, 0.2, 0.17, 0.14, 0.1};

typedef struct {
    const Mixing *mixing;
    int *table_of;
    int *costs; /* of each student at each table, with those who sit there now: as Mixing.table_costs */
    int64_t total, best;
} Search;

static int *make_ints(int rows, int columns)
{
    return allocate(sizeof(int) * ((size_t)rows * (size_t)columns + 1));
}

Mixing mixing_make(int students, int tables)
{
    return (Mixing){students, tables, make_ints(students, students), make_ints(students, tables),
                    make_ints(students, 1)};
}

void mixing_free(Mixing *mixing)
{
    free(mixing->pair_costs);
    free(mixing->table_costs);
    free(mixing->table_of);
}

/* With a `sign` of 1 the student sits down at their table, and with -1 gets up. */
static void sit(Search *search, int student, int sign)
{
    const Mixing *mixing = search->mixing;
    int table = search->table_of[student];
    search->total += (int64_t)sign * search->costs[student * mixing->tables + table];
    for (int other = 0; other < mixing->students; other++)
        search->costs[other * mixing->tables + table] +=
            sign * mixing->pair_costs[student * mixing->students + other];
}

static void move(Search *search, int student, int table)
{
    sit(search, student, -1);
    search->table_of[student] = table;
    sit(search, student, 1);
}

static void try_swap(Search *search, double temperature, Rng *rng)
{
    const Mixing *mixing = search->mixing;
    int one = rng_below(rng, mixing->students), other = rng_below(rng, mixing->students);
    int here = search->table_of[one], there = search->table_of[other];
    if (here == there)
        return;
    int ones = one * mixing->tables, others = other * mixing->tables;
    int rise = search->costs[ones + there] - search->costs[ones + here] + search->costs[others + here] -
               search->costs[others + there] - 2 * mixing->pair_costs[one * mixing->students + other];
    if (rise > 0 && (rise > 12 * temperature || rng_below(rng, INT_MAX) > INT_MAX * exp(-rise / temperature)))
        return;
    move(search, one, there);
    move(search, other, here);
    if (search->total < search->best) {
        search->best = search->total;
        memcpy(mixing->table_of, search->table_of, sizeof(int) * (size_t)mixing->students);
    }
}

/* From the best seating so far. */
static void settle(Mixing *mixing, int grade, Rng *rng)
{
    int students = mixing->students, wanted = SWAPS_FOR_A_PAIR * students * students;
    int swaps = wanted < MOST_SWAPS_TRIED ? wanted : MOST_SWAPS_TRIED;
    Search search = {mixing, make_ints(students, 1), make_ints(students, mixing->tables)};
    memcpy(search.table_of, mixing->table_of, sizeof(int) * (size_t)students);
    memcpy(search.costs, mixing->table_costs, sizeof(int) * (size_t)students * (size_t)mixing->tables);
    for (int student = 0; student < students; student++)
        sit(&search, student, 1);
    search.best = search.total;
    for (int stage = 0; stage < COUNT_OF(TEMPERATURES); stage++)
        for (int i = 0; i < swaps && search.best > 0; i++)
            try_swap(&search, TEMPERATURES[stage] * grade, rng);
    free(search.table_of);
    free(search.costs);
}

void mixing_improve(Mixing *mixing, Rng *rng)
{
    settle(mixing, COST_HEAVY, rng);
    settle(mixing, COST_SLIGHT, rng);
}

static bool move_one(Mixing *mixing, int student, int *sizes, const int *least, const int *most)
{
    const int *costs = &mixing->table_costs[student * mixing->tables];
    int here = mixing->table_of[student], best = here;
    if (sizes[here] <= least[here])
        return false;
    sizes[here]--;
    for (int table = 0; table < mixing->tables; table++)
        if (sizes[table] < most[table] &&
            (costs[table] < costs[best] || (costs[table] == costs[best] && sizes[table] < sizes[best])))
            best = table;
    sizes[best]++;
    mixing->table_of[student] = best;
    return best != here;
}

bool mixing_resize(Mixing *mixing, const int *least, const int *most)
{
    int *sizes = make_ints(mixing->tables, 1), moves = 0;
    for (int student = 0; student < mixing->students; student++)
        sizes[mixing->table_of[student]]++;
    for (int before = -1; moves > before;) {
        before = moves;
        for (int student = 0; student < mixing->students; student++)
            moves += move_one(mixing, student, sizes, least, most);
    }
    free(sizes);
    return moves > 0;
}
