/* One change seldom helps a deck that is nearly even: it takes several, whose side effects cancel. What
 * changes to different cards do nearly adds up, so millions of mixes can be tried with no game played. Only
 * the best few get a forecast of their own. */
#include "games/cantwin/tune/proposal.h"

#include "games/cantwin/kernel/kernel.h"
#include "games/cantwin/tune/options.h"

#include <math.h>
#include <stdlib.h>

/* At full effort. */
enum {
    OPTION_COUNT = 1200,
    BLOCKS_FOR_AN_OPTION = 24,
    MIX_COUNT = 10,
    STEPS_FOR_A_MIX = 300000,
    BLOCKS_FOR_A_MIX = 256,
};

enum { PERCENT_OF_STEPS_THAT_UNDO = 10 };
static const double MOST_HEAT = 0.09;
static const double FIRST_DOUBT = 0.02;

typedef struct {
    Draft draft;
    const Option *chosen[DECK_MOST_CARDS + 1];
    Outlook outlook;
    double cost;
    double doubt; /* a cost for each change in the sum, since the more there are the less it is true */
} Mix;

/* Evenly from just above 0 to 1. */
static double some_share(Rng *rng)
{
    return (rng_below(rng, 1000) + 1) / 1000.0;
}

static void shift_outlook(Mix *mix, const Option *from, const Option *to, const Brief *brief)
{
    outlook_add(&mix->outlook, &from->shift, -1, brief);
    outlook_add(&mix->outlook, &to->shift, 1, brief);
}

/* Takes the option only if the mix then costs less than `limit`. Most fail before their wording is judged. */
static bool try_option(Mix *mix, const Option *option, double limit, const Draft *start, const Brief *brief)
{
    const Option *old = mix->chosen[option->card];
    shift_outlook(mix, old, option, brief);
    double cost = cost_of_play(&mix->outlook, brief);
    if (cost < limit) {
        draft_put(&mix->draft, brief, option->card, option->phrase);
        cost += cost_of_wording(&mix->draft, brief) +
                mix->doubt * cards_count(draft_difference(&mix->draft, start));
        if (cost < limit) {
            mix->chosen[option->card] = option;
            mix->cost = cost;
            return true;
        }
        draft_put(&mix->draft, brief, old->card, old->phrase);
    }
    shift_outlook(mix, option, old, brief);
    return false;
}

/* Simulated annealing: a step for the worse is taken now and then, less often as it goes on. Gives the best
 * mix that it met other than the start, if there was any. */
static Mix anneal(const Mix *start, const Options *options, const Brief *brief, int steps, Rng *rng)
{
    double first_heat = MOST_HEAT * (0.2 + 0.8 * some_share(rng));
    Mix mix = *start;
    Mix best = mix;
    best.cost = INFINITY;
    for (int left = steps; left > 0; left--) {
        const Option *option = &options->list[rng_below(rng, options->count)];
        if (rng_percent(rng, PERCENT_OF_STEPS_THAT_UNDO))
            option = start->chosen[option->card];
        double limit = mix.cost - first_heat * left / steps * log(some_share(rng));
        if (option != mix.chosen[option->card] && try_option(&mix, option, limit, &start->draft, brief) &&
            mix.cost < best.cost && draft_difference(&mix.draft, &start->draft))
            best = mix;
    }
    return best;
}

static void forecast(Mix *mix, const Forecaster *forecaster, const Survey *survey)
{
    const Brief *brief = forecaster->brief;
    mix->outlook = forecast_shift(forecaster, &mix->draft);
    outlook_add(&mix->outlook, &survey->outlook, 1, brief);
    mix->cost = cost_of_play(&mix->outlook, brief) + cost_of_wording(&mix->draft, brief);
}

/* Work is a count of things times the work on each, so each factor takes the root of the effort. */
static int scaled(int full, const Survey *survey)
{
    return (int)ceil(full * sqrt(survey->effort));
}

static Forecaster forecaster_for(const Brief *brief, const Survey *survey, int blocks, Rng *rng)
{
    return forecaster_make(brief, survey->draft, search_seed(rng),
                           (uint64_t)KERNEL_BLOCK * scaled(blocks, survey));
}

Draft propose(const Brief *brief, const Survey *survey, Rng *rng)
{
    const Watch *watch = &survey->watch;
    Forecaster rough = forecaster_for(brief, survey, BLOCKS_FOR_AN_OPTION, rng);
    Forecaster fine = forecaster_for(brief, survey, BLOCKS_FOR_A_MIX, rng);
    Options options =
        options_find(&rough, survey->draft, &survey->outlook, scaled(OPTION_COUNT, survey), *watch, rng);
    Mix best = {*survey->draft, .doubt = FIRST_DOUBT};
    FOR_EACH_CARD (card, loot_all(&best.draft.loot))
        best.chosen[card] = &options.list[card - 1];
    forecast(&best, &fine, survey);
    for (int left = scaled(MIX_COUNT, survey); left > 0 && watch->proceed(watch->context, 0); left--) {
        Mix mix = anneal(&best, &options, brief, scaled(STEPS_FOR_A_MIX, survey), rng);
        double promised = mix.cost;
        int changes = cards_count(draft_difference(&mix.draft, &best.draft));
        forecast(&mix, &fine, survey);
        if (mix.cost < best.cost)
            best = mix;
        else if (changes > 0 && mix.cost > promised)
            best.doubt += (mix.cost - promised) / changes;
    }
    free(options.list);
    return best.draft;
}
