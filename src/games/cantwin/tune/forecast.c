#include "games/cantwin/tune/forecast.h"

#include "games/cantwin/kernel/kernel.h"

/* A change moves the rates of `normal` bots about this much further than those of random ones. */
static const double BOTS_GAIN = 1.2;

static Outlook play_at_random(const Forecaster *forecaster, const Draft *draft)
{
    const Brief *brief = forecaster->brief;
    Outlook outlook = {0};
    for (int i = 0; i < brief->goal->table_count; i++) {
        CantWinTable table = brief->tables[i];
        table.loot = draft->loot;
        KernelCounts counts = {0};
        kernel_count(&(KernelBatch){&table, forecaster->seed}, 0, forecaster->games, &counts);
        outlook.tables[i] = rates_of(&table.loot, counts.card_wins, counts.nobody, forecaster->games);
    }
    return outlook;
}

Forecaster forecaster_make(const Brief *brief, const Draft *known, uint64_t seed, uint64_t games)
{
    Forecaster forecaster = {brief, seed, games};
    forecaster.known = play_at_random(&forecaster, known);
    return forecaster;
}

Outlook forecast_shift(const Forecaster *forecaster, const Draft *draft)
{
    Outlook random = play_at_random(forecaster, draft);
    double gain = forecaster->brief->goal->bot == &RANDOM_BOT ? 1 : BOTS_GAIN;
    Outlook shift = {0};
    outlook_add(&shift, &random, gain, forecaster->brief);
    outlook_add(&shift, &forecaster->known, -gain, forecaster->brief);
    return shift;
}
