/* One change seldom helps a deck that is nearly even: it takes several, whose side effects cancel. What
 * changes to different cards do nearly adds up, so millions of mixes can be tried with no game played. Only
 * the best few get a forecast of their own. */
#include "games/cantwin/tune/proposal.h"

#include "games/cantwin/kernel/kernel.h"
#include "games/cantwin/tune/candidates.h"

#include <math.h>
#include <stdlib.h>

/* At full effort. */
enum {
    CANDIDATE_COUNT = 1200,
    BLOCKS_FOR_A_CANDIDATE = 24,
    MIX_COUNT = 10,
    STEPS_FOR_A_MIX = 300000,
    BLOCKS_FOR_A_MIX = 256,
};

enum { PERCENT_OF_STEPS_THAT_UNDO = 10 };
static const double MOST_HEAT = 0.09;
static const double FIRST_DOUBT = 0.02;

typedef struct {
    Draft draft;
    const Candidate *chosen[DECK_MOST_CARDS + 1];
    Balance balance;
    double cost;
    double doubt; /* a cost for each change in the sum, since the more there are the less it is true */
} Mix;

/* Evenly from just above 0 to 1. */
static double some_share(Rng *rng)
{
    return (rng_below(rng, 1000) + 1) / 1000.0;
}

static void shift_balance(Mix *mix, const Candidate *from, const Candidate *to, const Tuning *tuning)
{
    balance_add(&mix->balance, &from->shift, -1, tuning);
    balance_add(&mix->balance, &to->shift, 1, tuning);
}

/* Takes the candidate only if the mix then costs less than `limit`. Most fail before their wording is judged.
 */
static bool try_candidate(Mix *mix, const Candidate *candidate, double limit, const Draft *start,
                          const Tuning *tuning)
{
    const Candidate *old = mix->chosen[candidate->card];
    shift_balance(mix, old, candidate, tuning);
    double cost = cost_of_play(&mix->balance, tuning);
    if (cost < limit) {
        draft_put(&mix->draft, tuning, candidate->card, candidate->phrase);
        cost += cost_of_wording(&mix->draft, tuning) +
                mix->doubt * cards_count(draft_difference(&mix->draft, start));
        if (cost < limit) {
            mix->chosen[candidate->card] = candidate;
            mix->cost = cost;
            return true;
        }
        draft_put(&mix->draft, tuning, old->card, old->phrase);
    }
    shift_balance(mix, candidate, old, tuning);
    return false;
}

/* Simulated annealing: a step for the worse is taken now and then, less often as it goes on. Gives the best
 * mix that it met other than the start, if there was any. */
static Mix anneal(const Mix *start, const Candidates *candidates, const Tuning *tuning, int steps, Rng *rng)
{
    double first_heat = MOST_HEAT * (0.2 + 0.8 * some_share(rng));
    Mix mix = *start;
    Mix best = mix;
    best.cost = INFINITY;
    for (int left = steps; left > 0; left--) {
        const Candidate *candidate = &candidates->list[rng_below(rng, candidates->count)];
        if (rng_percent(rng, PERCENT_OF_STEPS_THAT_UNDO))
            candidate = start->chosen[candidate->card];
        double limit = mix.cost - first_heat * left / steps * log(some_share(rng));
        if (candidate != mix.chosen[candidate->card] &&
            try_candidate(&mix, candidate, limit, &start->draft, tuning) && mix.cost < best.cost &&
            draft_difference(&mix.draft, &start->draft))
            best = mix;
    }
    return best;
}

static void forecast(Mix *mix, const Forecaster *forecaster, const Baseline *baseline)
{
    const Tuning *tuning = forecaster->tuning;
    mix->balance = forecast_shift(forecaster, &mix->draft);
    balance_add(&mix->balance, &baseline->balance, 1, tuning);
    mix->cost = cost_of_play(&mix->balance, tuning) + cost_of_wording(&mix->draft, tuning);
}

/* Work is a count of things times the work on each, so each factor takes the root of the effort. */
static int scaled(int full, const Baseline *baseline)
{
    return (int)ceil(full * sqrt(baseline->effort));
}

static Forecaster forecaster_for(const Tuning *tuning, const Baseline *baseline, int blocks, Rng *rng)
{
    return forecaster_make(tuning, baseline->draft, search_seed(rng),
                           (uint64_t)KERNEL_BLOCK * scaled(blocks, baseline));
}

Draft propose(const Tuning *tuning, const Baseline *baseline, Rng *rng)
{
    const Watch *watch = &baseline->watch;
    Forecaster rough = forecaster_for(tuning, baseline, BLOCKS_FOR_A_CANDIDATE, rng);
    Forecaster fine = forecaster_for(tuning, baseline, BLOCKS_FOR_A_MIX, rng);
    Candidates candidates = candidates_find(&rough, baseline->draft, &baseline->balance,
                                            scaled(CANDIDATE_COUNT, baseline), *watch, rng);
    Mix best = {*baseline->draft, .doubt = FIRST_DOUBT};
    FOR_EACH_CARD (card, loot_all(&best.draft.loot))
        best.chosen[card] = &candidates.list[card - 1];
    forecast(&best, &fine, baseline);
    for (int left = scaled(MIX_COUNT, baseline); left > 0 && watch->proceed(watch->context, 0); left--) {
        Mix mix = anneal(&best, &candidates, tuning, scaled(STEPS_FOR_A_MIX, baseline), rng);
        double promised = mix.cost;
        int changes = cards_count(draft_difference(&mix.draft, &best.draft));
        forecast(&mix, &fine, baseline);
        if (mix.cost < best.cost)
            best = mix;
        else if (changes > 0 && mix.cost > promised)
            best.doubt += (mix.cost - promised) / changes;
    }
    free(candidates.list);
    return best.draft;
}
