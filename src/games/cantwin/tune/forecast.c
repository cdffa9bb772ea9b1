#include "games/cantwin/tune/forecast.h"

#include "games/cantwin/kernel/kernel.h"

/* A change moves the rates of `normal` bots about this much further than those of random ones. */
static const double BOTS_GAIN = 1.2;

static Balance play_at_random(const Forecaster *forecaster, const Draft *draft)
{
    const Tuning *tuning = forecaster->tuning;
    Balance balance = {0};
    for (int i = 0; i < tuning->goal->table_count; i++) {
        CantWinTable table = tuning->tables[i];
        table.loot = draft->loot;
        Counts counts = {0};
        kernel_count(&(KernelBatch){&table, forecaster->seed}, 0, forecaster->games, &counts);
        balance.tables[i] = rates_of(&table.loot, counts.card_wins, counts.nobody, forecaster->games);
    }
    return balance;
}

Forecaster forecaster_make(const Tuning *tuning, const Draft *known, uint64_t seed, uint64_t games)
{
    Forecaster forecaster = {tuning, seed, games};
    forecaster.known = play_at_random(&forecaster, known);
    return forecaster;
}

Balance forecast_shift(const Forecaster *forecaster, const Draft *draft)
{
    Balance random = play_at_random(forecaster, draft);
    double gain = forecaster->tuning->goal->bot == &RANDOM_BOT ? 1 : BOTS_GAIN;
    Balance shift = {0};
    balance_add(&shift, &random, gain, forecaster->tuning);
    balance_add(&shift, &forecaster->known, -gain, forecaster->tuning);
    return shift;
}
